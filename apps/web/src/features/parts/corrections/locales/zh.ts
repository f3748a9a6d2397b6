import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  title: '库存更正',
  about: '仓库对您的寄售明细和批次所作的更正及原因。',
  number: '单号',
  time: '时间',
  kind: '类型',
  change: '变动',
  compensation: '赔偿',
  LINE_COUNT: '点收更正',
  LINE_RETURN: '退回数量更正',
  RECOUNT: '数量更正',
  STOCK_TAKE: '盘点差异',
  WRITE_OFF: '核销',
  REGRADE: '等级调整',
  DETAILS: '资料更正',
  MOVE: '移库',
  lost: '减少 {{pieces}} 片',
  found: '增加 {{pieces}} 片',
  restored: '已找回 {{pieces}} 片',
  regraded: '{{pieces}} 片转为 {{grade}} 级（批次 #{{lotId}}）',
  nowGrade: '改为 {{grade}} 级',
  bin: '库位',
};
