import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  userCentre: '用户中心',
  accountGroup: '账户',
  partsGroup: '元器件',
  purchases: '采购单',
  deliveries: '提货单',
  invoices: '发票',
  claims: '索赔',
  selling: '卖货',
  financeGroup: '财务',
  ordersGroup: '委托管理',
  security: '安全设置',
  paymentAccounts: '收款账户',
  postalAddresses: '收货地址',
  notifications: '消息通知',
  assets: '我的资产',
  records: '财务记录',
  deposit: '充值',
  withdraw: '提现',
  withdrawAddresses: '提现地址',
  currentOrders: '当前委托',
  orderHistory: '历史委托',
  verified: '已认证',
  notVerified: '未认证',
  unread: '未读',
};
