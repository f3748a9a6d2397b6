import { defineTexts, type Translation } from '@/shared/i18n/define-texts';

export const menuEn = {
  overview: 'Overview',
  queues: 'Queues',
  verifications: 'Verifications',
  withdrawals: 'Withdrawals',
  deposits: 'Deposits',
  alerts: 'Alerts',
  exchange: 'Exchange',
  members: 'Members',
  assets: 'Assets',
  markets: 'Markets',
  books: 'Books',
  audit: 'Audit',
  fees: 'Fee income',
  adjustments: 'Adjustments',
  reconciliation: 'Reconciliation',
  system: 'Site',
  content: 'Content',
  settings: 'Settings',
  jobs: 'Failed jobs',
  log: 'Action log',
} as const;

const menuZh: Translation<typeof menuEn> = {
  overview: '概览',
  queues: '待办',
  verifications: '认证审核',
  withdrawals: '提现审核',
  deposits: '充值确认',
  alerts: '告警',
  exchange: '交易所',
  members: '会员',
  assets: '资产',
  markets: '市场',
  books: '账务',
  audit: '账务审计',
  fees: '手续费收入',
  adjustments: '账务调整',
  reconciliation: '恢复后对账',
  system: '站点',
  content: '内容',
  settings: '站点设置',
  jobs: '失败任务',
  log: '操作日志',
};

export const useMenuText = defineTexts('console-menu', { en: menuEn, zh: menuZh });
