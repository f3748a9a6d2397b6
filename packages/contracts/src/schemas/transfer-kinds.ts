import type { Translated } from '../language';

/** Every reason for which money moves, with its name in the finance records. */
export const TRANSFER_KINDS = {
  TRADE: { zh: '交易', en: 'Trade' },
  TRADE_FEE: { zh: '交易手续费', en: 'Trading fee' },
  DEPOSIT: { zh: '充值', en: 'Deposit' },
  DEPOSIT_REVERSAL: { zh: '充值撤回', en: 'Deposit reversed' },
  DEBT_REPAYMENT: { zh: '偿还欠款', en: 'Debt repayment' },
  WITHDRAWAL: { zh: '提现', en: 'Withdrawal' },
  WITHDRAWAL_FEE: { zh: '提现手续费', en: 'Withdrawal fee' },
  ADJUSTMENT: { zh: '调账', en: 'Correction' },
  WRITE_OFF: { zh: '欠款核销', en: 'Debt written off' },
  GAS: { zh: '网络燃料费', en: 'Network gas' },
  FEE_PAYOUT: { zh: '手续费提取', en: 'Fee payout' },
  CONSIGNMENT: { zh: '寄售点收', en: 'Consignment counted in' },
  LOT_ACCEPTED: { zh: '检验入库', en: 'Passed visual inspection' },
  CONSIGNMENT_RETURN: { zh: '检验退回', en: 'Returned after inspection' },
  DELIVERY: { zh: '提货', en: 'Delivery' },
  DELIVERY_FEE: { zh: '提货费', en: 'Delivery fee' },
  STORAGE_FEE: { zh: '仓储费', en: 'Storage fee' },
  QUARANTINE: { zh: '批次隔离', en: 'Quarantine' },
  QUARANTINE_RELEASE: { zh: '解除隔离', en: 'Quarantine ended' },
  LOT_WRITE_OFF: { zh: '批次核销', en: 'Lot written off' },
  COUNT_CORRECTION: { zh: '数量更正', en: 'Count corrected' },
  RETURN_CORRECTION: { zh: '退回数量更正', en: 'Return corrected' },
  STOCK_TAKE: { zh: '盘点差异', en: 'Stock-take difference' },
  REGRADE: { zh: '等级调整', en: 'Regrade' },
  LOSS_COMPENSATION: { zh: '损失赔偿', en: 'Compensation for lost pieces' },
  CLAIM_REFUND: { zh: '索赔退款', en: 'Claim refund' },
  CLAIM_CHARGE: { zh: '索赔扣款', en: 'Charge for a claim' },
  GRANT: { zh: '沙盒赠送', en: 'Sandbox funds' },
} as const satisfies Record<string, Translated>;

export type TransferKind = keyof typeof TRANSFER_KINDS;

/** The accounts that a member has in the ledger. */
export const MEMBER_ACCOUNTS = {
  SPENDABLE: { zh: '余额', en: 'Balance' },
  TO_RELEASE: { zh: '待释放', en: 'To be released' },
  DEBT: { zh: '欠款', en: 'Debt' },
} as const satisfies Record<string, Translated>;

export type MemberAccount = keyof typeof MEMBER_ACCOUNTS;
