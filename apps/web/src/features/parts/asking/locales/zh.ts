import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  ask: '帮我找货',
  title: '发布找货需求',
  intro: '有货时我们会通知您。不冻结资金，也不必购买。卖家能看到需求内容，但看不到您是谁。',
  mpn: '型号',
  mpnHint: '也可填参数和封装，如 100nF 0603',
  manufacturer: '品牌',
  quantity: '数量（片）',
  minDateCode: '批号不早于',
  minDateCodeHint: '不限，或如 24+',
  targetPrice: '目标单价',
  any: '不限',
  lasts_other: '有效期 {{count}} 天，可随时撤回。',
  asked: '已发布，有货时会通知您。',
  offeredNow: '已发布。现在就有符合条件的现货，请查看“我的找货”。',
  myWants: '我的找货',
  askedAlready: '已发布找货',
  notFound: '没找到，或者没有现货？把需求告诉卖家，有货时通知您。',
  noStock: '把需求告诉卖家，有货时通知您。不冻结资金。',
  missing_other: '有 {{count}} 行现货不足。把需求告诉卖家，有货时通知您。',
  askMissing_other: '一键找货（缺货 {{count}} 行）',
  askAgain: '重新发布',
  openWants_other: '{{count}} 条找货中',
  askedMany_other: '已发布 {{count}} 条找货需求，有货时会通知您。',
  leftOut_other: '最后 {{count}} 行未能发布：同时最多 {{limit}} 条找货需求。',
};
