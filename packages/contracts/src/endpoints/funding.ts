import * as z from 'zod';
import { LIMITS } from '../limits';
import {
  chainAddressSchema,
  depositSchema,
  reasonSchema,
  transactionNumberSchema,
  listedWithdrawalSchema,
  withdrawalSchema,
} from '../schemas/funding';
import {
  currencyDepositSchema,
  currencyWithdrawalSchema,
  depositAddressSchema,
  depositReportSchema,
  fundableAssetSchema,
  fundingQuerySchema,
  newWithdrawAddressSchema,
  newWithdrawalSchema,
  receivingAccountsSchema,
  withdrawAddressSchema,
} from '../schemas/funding-forms';
import {
  idSchema,
  noInput,
  pageOf,
  plainText,
  positiveDecimalSchema,
  unitSchema,
} from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

const memberRead = { method: 'GET', access: 'member' } as const;
const memberChange = { method: 'POST', access: 'member' } as const;
const control = { method: 'POST', access: 'public' } as const;
const byId = z.object({ id: idSchema });

export const fundingEndpoints = {
  fundableAssets: {
    ...memberRead,
    path: '/api/uc/asset/fundable',
    keyScope: 'READ',
    summary: 'The currencies and digital assets, each with its network, confirmations and limits',
    input: noInput,
    output: z.array(fundableAssetSchema),
  },
  depositAddress: {
    ...memberChange,
    path: '/api/uc/deposit/address',
    summary: "The member's address for a digital asset",
    safeToRepeat: true,
    input: z.object({ unit: unitSchema }),
    output: depositAddressSchema,
  },
  receivingAccounts: {
    ...memberRead,
    path: '/api/uc/deposit/accounts',
    summary: 'Where to send a currency',
    input: noInput,
    output: receivingAccountsSchema,
  },
  depositCurrency: {
    ...memberChange,
    path: '/api/uc/deposit/currency',
    summary: 'Announce a bank, Alipay or WeChat transfer, and get the reference to quote with it',
    input: currencyDepositSchema,
    output: depositSchema,
  },
  reportDeposit: {
    ...memberChange,
    path: '/api/uc/deposit/report',
    summary: 'Report a payment of an asset whose deposits an operator confirms',
    input: depositReportSchema,
    output: depositSchema,
  },
  cancelDeposit: {
    ...memberChange,
    path: '/api/uc/deposit/cancel',
    summary: 'Take back a deposit that was announced or reported',
    input: byId,
    output: depositSchema,
  },
  deposits: {
    ...memberRead,
    path: '/api/uc/deposit/record',
    keyScope: 'READ',
    summary: 'Deposits',
    input: fundingQuerySchema,
    output: pageOf(depositSchema),
  },
  withdraw: {
    ...memberChange,
    path: '/api/uc/withdraw/apply',
    summary: 'Withdraw a digital asset. The amount includes the fee',
    input: newWithdrawalSchema,
    output: withdrawalSchema,
  },
  withdrawCurrency: {
    ...memberChange,
    path: '/api/uc/withdraw/currency',
    summary: 'Withdraw a currency to a bound account',
    input: currencyWithdrawalSchema,
    output: withdrawalSchema,
  },
  cancelWithdrawal: {
    ...memberChange,
    path: '/api/uc/withdraw/cancel',
    summary: 'Cancel a withdrawal that is in review',
    input: byId,
    output: withdrawalSchema,
  },
  withdrawals: {
    ...memberRead,
    path: '/api/uc/withdraw/record',
    summary: 'Withdrawals, each with what holds it up',
    input: fundingQuerySchema,
    output: pageOf(listedWithdrawalSchema),
  },
  withdrawAddresses: {
    ...memberRead,
    path: '/api/uc/withdraw/address/list',
    summary: 'Saved withdraw addresses',
    input: noInput,
    output: z.array(withdrawAddressSchema),
  },
  addWithdrawAddress: {
    ...memberChange,
    path: '/api/uc/withdraw/address/add',
    summary: 'Save a withdraw address',
    input: newWithdrawAddressSchema,
    output: withdrawAddressSchema,
  },
  deleteWithdrawAddress: {
    ...memberChange,
    path: '/api/uc/withdraw/address/delete',
    summary: 'Delete a saved withdraw address',
    input: byId,
    output: z.null(),
  },
} as const satisfies EndpointGroup;

const blocksSchema = z.int().min(1).max(LIMITS.sandboxBlocks);
const heightSchema = z.object({ height: z.int() });

export const sandboxFundingEndpoints = {
  sandboxChainSend: {
    ...control,
    path: '/api/sandbox/chain/send',
    summary: 'Send to an address on the simulated chain. The next block includes it',
    input: z.object({
      unit: unitSchema,
      address: chainAddressSchema,
      amount: positiveDecimalSchema,
      memo: plainText(100).nullish(),
    }),
    output: z.object({ txid: z.string() }),
  },
  sandboxMine: {
    ...control,
    path: '/api/sandbox/chain/mine',
    summary: 'Mine blocks. The first includes every waiting deposit and payout',
    input: z.object({ blocks: blocksSchema }),
    output: heightSchema,
  },
  sandboxReorg: {
    ...control,
    path: '/api/sandbox/chain/reorg',
    summary: 'Drop the newest blocks. Their deposits are not mined again, unless `mineAgain` is set',
    input: z.object({ blocks: blocksSchema, mineAgain: z.boolean().default(false) }),
    output: heightSchema,
  },
  sandboxReviewWithdrawal: {
    ...control,
    path: '/api/sandbox/withdrawal/review',
    summary: 'Approve or reject a withdrawal that is in review',
    input: byId.extend({ approve: z.boolean(), reason: reasonSchema.optional() }),
    output: withdrawalSchema,
  },
  sandboxPayWithdrawal: {
    ...control,
    path: '/api/sandbox/withdrawal/pay',
    summary: 'Pay an approved withdrawal by hand, as an operator pays a currency',
    input: byId.extend({ txid: transactionNumberSchema.optional() }),
    output: withdrawalSchema,
  },
  sandboxReviewDeposit: {
    ...control,
    path: '/api/sandbox/deposit/review',
    summary: 'Credit or reject a deposit that waits for an operator, such as a bank transfer',
    input: byId.extend({
      approve: z.boolean(),
      txid: transactionNumberSchema.optional(),
      amount: positiveDecimalSchema.optional(),
      reason: reasonSchema.optional(),
    }),
    output: depositSchema,
  },
} as const satisfies EndpointGroup;
