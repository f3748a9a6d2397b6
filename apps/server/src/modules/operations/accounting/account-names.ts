import type { Translated } from '@partbook/contracts';
import type { Purpose } from '../../../core/ledger/records';

/** The accountant's chart, in its order. All members' accounts of one purpose count as one. */
export const ACCOUNT_NAMES: Record<Purpose, Translated> = {
  OUTSIDE: { zh: '银行及钱包', en: 'Banks and wallets' },
  DEBT: { zh: '会员欠款', en: 'Owed by members' },
  SPENDABLE: { zh: '会员资金', en: 'Owed to members' },
  TO_RELEASE: { zh: '会员待释放资金', en: 'Owed to members, not yet released' },
  FEES: { zh: '手续费', en: 'Fees' },
  GAS: { zh: '链上手续费支出', en: 'Gas' },
  LOSSES: { zh: '损失与赔付', en: 'Losses and claims' },
};
