import type { Translated } from '../language';

/** Every reason for which money moves, with its name in the finance records. */
export const TRANSFER_KINDS = {
  TRADE: { zh: '交易', en: 'Trade' },
  TRADE_FEE: { zh: '交易手续费', en: 'Trading fee' },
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
