import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  notifications: '消息通知',
  unread: '未读',
  open: '查看 {{number}}',
  buyIt: '去购买',
  see: '查看详情',
  markAllRead: '全部标为已读',
  noNotifications: '审核结果和账户变动会显示在这里',
  byMail: '同时发送邮件',
  byMailNote: '涉及账户安全、损失和欠款的通知始终会发送。',
  TRADES: '卖出与买单成交',
  CONSIGNMENTS: '寄售',
  WANTS: '求购',
  DELIVERIES: '提货',
  FUNDS: '充值与提现',
  PAPERS: '发票与索赔',
};
