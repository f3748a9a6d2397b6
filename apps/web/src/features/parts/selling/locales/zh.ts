import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  selling: '卖货',
  myStock: '我的库存',
  checkList: '查我的库存表',
  consign: '寄售入库',
  statements: '对账单',
};
