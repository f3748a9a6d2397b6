import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  scan: '扫码',
  queued_other: '{{count}} 条扫码处理中',
  refusedEarlier: '此前被拒绝：',
  clear: '清除',
  notOurCode: '这不是寄售单、提货单或批次的标签',
  lotLabels: '批次标签',
  ROLL: '标签机 60 × 40 mm',
  SHEET: 'A4 纸',
  labelRange: '第 {{first}}–{{last}} 张，共 {{total}} 张',
  andMore: '另有 {{count}} 张',
  dateCodeIs: '批号 {{dateCode}}',
  lotCodeIs: '原厂批次 {{makerLotCode}}',
  binIs: '库位 {{bin}}',
};
