import * as z from 'zod';
import { says } from '../validation';
import { isCardNumber } from './check-digits';
import { faultOn, requiredImage, requiredText, typedNumber } from './form-fields';
import { fundPasswordSchema } from './member';
import { timeSchema, uploadIdSchema } from './primitives';
import { verificationKindSchema } from './verification';

export const paymentMethodSchema = z.enum(['BANK', 'ALIPAY', 'WECHAT']);
export type PaymentMethod = z.infer<typeof paymentMethodSchema>;

export const paymentAccountSchema = z.object({
  method: paymentMethodSchema,
  holder: z.string(),
  maskedNumber: z.string(),
  bank: z.string().nullable(),
  branch: z.string().nullable(),
  qrImage: uploadIdSchema.nullable(),
  updatedTime: timeSchema,
});
export type PaymentAccount = z.infer<typeof paymentAccountSchema>;

/** Which verified name holds the account. By default, the first that was verified. */
const holderKind = verificationKindSchema.optional();

/** A company's account is no card, and has no common check digit. */
const COMPANY_ACCOUNT = /^\d{8,32}$/;

export const bankBindingSchema = z
  .object({
    holderKind,
    bank: requiredText('bankRequired', 60),
    branch: requiredText('branchRequired', 100),
    cardNumber: typedNumber('cardNumberRequired'),
    confirmCardNumber: typedNumber('cardNumberAgain'),
    fundPassword: fundPasswordSchema,
  })
  .refine(
    ({ holderKind: kind, cardNumber }) =>
      kind === 'BUSINESS' ? COMPANY_ACCOUNT.test(cardNumber) : isCardNumber(cardNumber),
    faultOn('cardNumber', 'cardNumberWrong', ['holderKind']),
  )
  .refine(
    ({ cardNumber, confirmCardNumber }) => cardNumber === confirmCardNumber,
    faultOn('confirmCardNumber', 'cardNumbersDiffer', ['cardNumber']),
  );
export type BankBinding = z.output<typeof bankBindingSchema>;

export const qrBindingSchema = z.object({
  method: z.enum(['ALIPAY', 'WECHAT']),
  holderKind,
  account: z
    .string(says('paymentAccountRequired'))
    .normalize('NFKC')
    .overwrite((typed) => typed.replace(/\s/g, ''))
    .pipe(requiredText('paymentAccountRequired', 100)),
  qrImage: requiredImage('qrImageRequired'),
  fundPassword: fundPasswordSchema,
});
export type QrBinding = z.output<typeof qrBindingSchema>;

export const unbindingSchema = z.object({ method: paymentMethodSchema, fundPassword: fundPasswordSchema });
export type Unbinding = z.output<typeof unbindingSchema>;
