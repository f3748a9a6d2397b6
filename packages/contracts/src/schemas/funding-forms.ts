import * as z from 'zod';
import { says } from '../validation';
import { hasIbanShape, isBic, isIban } from './check-digits';
import { foldNumber } from './form-fields';
import { chainAddressSchema, fundingMethodSchema, memoSchema, transactionNumberSchema } from './funding';
import { assetSchema } from './market';
import { fundPasswordSchema } from './member';
import { paymentMethodSchema, type PaymentMethod } from './payment-account';
import {
  clientIdSchema,
  decimalSchema,
  idSchema,
  pageQuerySchema,
  plainText,
  positiveDecimalSchema,
  unitSchema,
  uploadIdSchema,
} from './primitives';

/** An asset with the ways in which it moves. */
export const fundableAssetSchema = assetSchema.extend({
  route: z.enum(['CHAIN', 'MANUAL', 'CURRENCY']),
  network: z.string().nullable(),
  contract: z.string().nullable(),
  confirmations: z.int(),
  finalConfirmations: z.int(),
  /** Whether the last confirmation also waits until the network has finalized the block. */
  waitsForFinalized: z.boolean(),
  /** The decimals that a payment may have. */
  decimals: z.int(),
  depositsOpen: z.boolean(),
});
export type FundableAsset = z.infer<typeof fundableAssetSchema>;

const receivingAccountSchema = z.object({
  holder: plainText(100).min(1),
  number: plainText(100).min(1),
  bank: plainText(100).default(''),
  branch: plainText(100).default(''),
  bic: plainText(20).default(''),
  routingNumber: plainText(34).default(''),
  /** A public image. */
  qrImage: uploadIdSchema.nullable().default(null),
});
export type ReceivingAccount = z.output<typeof receivingAccountSchema>;

/** An account as an operator enters it. A stored one is read without these checks. */
export const checkedReceivingAccountSchema = receivingAccountSchema
  .refine(({ number }) => !hasIbanShape(foldNumber(number)) || isIban(foldNumber(number)), {
    ...says('ibanWrong'),
    path: ['number'],
  })
  .refine(({ bic }) => bic === '' || isBic(foldNumber(bic)), { ...says('bicWrong'), path: ['bic'] });

/** Where members send the currency. A method with no account is not offered. */
export const receivingAccountsSchema = z.object({
  BANK: receivingAccountSchema.nullable().default(null),
  ALIPAY: receivingAccountSchema.nullable().default(null),
  WECHAT: receivingAccountSchema.nullable().default(null),
});
export type ReceivingAccounts = z.output<typeof receivingAccountsSchema>;

/** A bank is always paid. Alipay and WeChat are paid only by an operator who has an account there. */
export function payoutMethodsOf(accounts: ReceivingAccounts): PaymentMethod[] {
  return paymentMethodSchema.options.filter((method) => method === 'BANK' || accounts[method] !== null);
}

export const depositAddressSchema = z.object({ address: z.string(), memo: z.string().nullable() });
export type DepositAddress = z.infer<typeof depositAddressSchema>;

export const currencyDepositSchema = z.object({
  unit: unitSchema,
  method: paymentMethodSchema,
  amount: positiveDecimalSchema,
  requestId: clientIdSchema,
});
export type CurrencyDeposit = z.output<typeof currencyDepositSchema>;

export const depositReportSchema = z.object({
  unit: unitSchema,
  txid: transactionNumberSchema,
  amount: positiveDecimalSchema,
  requestId: clientIdSchema,
});
export type DepositReport = z.output<typeof depositReportSchema>;

const withdrawalTerms = {
  unit: unitSchema,
  /** Includes the fee. */
  amount: positiveDecimalSchema,
  fee: decimalSchema,
  fundPassword: fundPasswordSchema,
  requestId: clientIdSchema,
  remark: plainText(100).nullish(),
};

export const newWithdrawalSchema = z.object({
  ...withdrawalTerms,
  address: chainAddressSchema,
  /** Only for an asset that is paid by hand. */
  memo: memoSchema.nullish(),
});
export type NewWithdrawal = z.output<typeof newWithdrawalSchema>;

export const currencyWithdrawalSchema = z.object({ ...withdrawalTerms, method: paymentMethodSchema });
export type CurrencyWithdrawal = z.output<typeof currencyWithdrawalSchema>;

export const fundingQuerySchema = pageQuerySchema.extend({ unit: unitSchema.optional() });
export type FundingQuery = z.output<typeof fundingQuerySchema>;

export const withdrawAddressSchema = z.object({
  id: idSchema,
  unit: unitSchema,
  address: z.string(),
  remark: z.string(),
});
export type WithdrawAddress = z.infer<typeof withdrawAddressSchema>;

export const newWithdrawAddressSchema = z.object({
  unit: unitSchema,
  address: chainAddressSchema,
  remark: plainText(40).default(''),
  fundPassword: fundPasswordSchema,
});
export type NewWithdrawAddress = z.output<typeof newWithdrawAddressSchema>;

/** What an operator saw on the statement or the chain. */
export const paymentProofSchema = z.object({ txid: transactionNumberSchema, amount: positiveDecimalSchema });
export type PaymentProof = z.output<typeof paymentProofSchema>;

export const recordedDepositSchema = paymentProofSchema.extend({
  memberId: idSchema,
  unit: unitSchema,
  method: fundingMethodSchema.exclude(['CHAIN']),
});
export type RecordedDeposit = z.output<typeof recordedDepositSchema>;

/** The operator's findings on everything that a reconciliation lists. */
export const reconciliationFindingsSchema = z.object({
  /** Txids of the hot wallet's unknown transactions that match no withdrawal. */
  checked: z.array(plainText(128)).default([]),
  /** Withdrawals that could have been paid by hand: those that were, and those that were not. */
  paid: z.array(z.object({ id: idSchema, txid: transactionNumberSchema })).default([]),
  unpaid: z.array(idSchema).default([]),
});
export type ReconciliationFindings = z.output<typeof reconciliationFindingsSchema>;
