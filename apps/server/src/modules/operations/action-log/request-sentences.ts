import type { Language } from '@partbook/contracts';

/** How an action reads while it waits for approval. `{amount}` and `{unit}` are what the writer found it would move. */
export const REQUEST_SENTENCES: Partial<Record<string, Record<Language, string>>> = {
  'adjustments.create:CREDIT': {
    zh: '调增会员余额 {amount} {unit}',
    en: 'Credit a member with {amount} {unit}',
  },
  'adjustments.create:DEBIT': {
    zh: '调减会员余额 {amount} {unit}',
    en: 'Debit {amount} {unit} from a member',
  },
  'adjustments.create:MISSED_WITHDRAWAL': {
    zh: '补录提现 {amount} {unit}',
    en: 'Record a missed withdrawal of {amount} {unit}',
  },
  'adjustments.create:FEE_PAYOUT': {
    zh: '提取手续费 {amount} {unit}',
    en: 'Pay out {amount} {unit} of fees',
  },
  'adjustments.create:WRITE_OFF': {
    zh: '核销欠款 {amount} {unit}',
    en: 'Write off a debt of {amount} {unit}',
  },
  'deposits.confirm': {
    zh: '为充值 {subject} 入账 {amount} {unit}，流水号 {txid}',
    en: 'Credit {amount} {unit} for deposit {subject}, transaction {txid}',
  },
  'deposits.record': {
    zh: '补录充值 {amount} {unit}，流水号 {txid}',
    en: 'Record a deposit of {amount} {unit}, transaction {txid}',
  },
  'deposits.reverse': {
    zh: '冲正充值 {subject}，{amount} {unit}',
    en: 'Reverse deposit {subject} of {amount} {unit}',
  },
  'withdrawals.approve': {
    zh: '批准提现 {subject}，{amount} {unit}',
    en: 'Approve withdrawal {subject} of {amount} {unit}',
  },
  'reconciliation.resume': {
    zh: '将这些提现记为已付款，并恢复付款',
    en: 'Mark these withdrawals as paid, and resume payouts',
  },
  'claims.refund': {
    zh: '为索赔 {subject} 退款 {amount} {unit}',
    en: 'Refund {amount} {unit} for claim {subject}',
  },
  'corrections.compensate': {
    zh: '为更正 {subject} 的损失赔偿 {amount} {unit}',
    en: 'Pay {amount} {unit} of compensation for correction {subject}',
  },
  'warehouse.lots.writeOff': {
    zh: '核销批次 {subject}，共 {amount} 片',
    en: 'Write off lot {subject}, {amount} pcs',
  },
  'corrections.correctLot': {
    zh: '更正批次 {subject} 的数量，相差 {amount} 片',
    en: 'Correct lot {subject} by {amount} pcs',
  },
  'corrections.stockTakes.record': {
    zh: '记录库位 {subject} 的盘点，共相差 {amount} 片',
    en: 'Record a count of bin {subject} that differs by {amount} pcs',
  },
  'receivingAccounts.save': { zh: '修改收款账户', en: 'Change a receiving account' },
  'receivingAccounts.save:REMOVE': { zh: '移除收款账户', en: 'Remove a receiving account' },
  'chains.save': { zh: '修改资产 {subject} 的链设置', en: 'Change the chain settings of {subject}' },
  'assets.create': { zh: '上架资产 {subject}', en: 'List the asset {subject}' },
  'assets.update': { zh: '修改资产 {subject}', en: 'Edit the asset {subject}' },
  'warehouse.saveTerms': { zh: '修改仓储条款', en: "Change the warehouse's terms" },
  'members.resetTotp': { zh: '重置会员的两步验证', en: "Reset a member's TOTP" },
  'members.createResetLink': { zh: '生成会员的密码重置链接', en: 'Make a password reset link for a member' },
  'staff.add': { zh: '添加运营员 {subject}，角色为 {roles}', en: 'Add the operator {subject} as {roles}' },
  'staff.setRoles': {
    zh: '将运营员 {subject} 的角色改为 {roles}',
    en: 'Make the operator {subject} {roles}',
  },
  'staff.reset': {
    zh: '为运营员 {subject} 重发设置链接',
    en: 'Give the operator {subject} a new set-up link',
  },
  'staff.disable': { zh: '停用运营员 {subject}', en: 'Disable the operator {subject}' },
  'approvals.savePolicy': { zh: '修改双人审批的设置', en: 'Change the settings of two-person approval' },
  'approvals.savePolicy:no': { zh: '关闭双人审批', en: 'Turn two-person approval off' },
};
