import * as z from 'zod';
import { foldTyped } from '../typed-text';
import { says } from '../validation';
import { hasCardShape, isBic, isCardNumber, isIban } from './check-digits';
import { faultOn, optionalText, requiredImage, requiredText, typedNumber } from './form-fields';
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
  /** Set when the number is an IBAN. */
  bic: z.string().nullable(),
  routingNumber: z.string().nullable(),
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
    /** Accepts a number that fails the Luhn check, as some real cards and passbooks do. */
    skipCheckDigit: z.boolean().optional(),
    fundPassword: fundPasswordSchema,
  })
  .refine(
    ({ holderKind: kind, cardNumber, skipCheckDigit }) => {
      if (kind === 'BUSINESS') return COMPANY_ACCOUNT.test(cardNumber);
      return skipCheckDigit ? hasCardShape(cardNumber) : isCardNumber(cardNumber);
    },
    faultOn('cardNumber', 'cardNumberWrong', ['holderKind']),
  )
  .refine(
    ({ cardNumber, confirmCardNumber }) => cardNumber === confirmCardNumber,
    faultOn('confirmCardNumber', 'cardNumbersDiffer', ['cardNumber']),
  );
export type BankBinding = z.output<typeof bankBindingSchema>;

export const ibanBindingSchema = z.object({
  holderKind,
  iban: typedNumber('ibanRequired').refine(isIban, says('ibanWrong')),
  bic: typedNumber('bicRequired').refine(isBic, says('bicWrong')),
  bank: optionalText(60),
  fundPassword: fundPasswordSchema,
});
export type IbanBinding = z.output<typeof ibanBindingSchema>;

/** Countries differ in the length of both numbers, and some use letters. */
const NATIONAL_NUMBER = /^(?=.*\d)[A-Z\d]{3,34}$/;

export const routingBindingSchema = z
  .object({
    holderKind,
    bank: requiredText('bankRequired', 60),
    /** Or what the country has in its place, such as a sort code. */
    routingNumber: typedNumber('routingNumberRequired').refine(
      (number) => NATIONAL_NUMBER.test(number),
      says('routingNumberWrong'),
    ),
    accountNumber: typedNumber('accountNumberRequired').refine(
      (number) => NATIONAL_NUMBER.test(number),
      says('accountNumberWrong'),
    ),
    confirmAccountNumber: typedNumber('accountNumberAgain'),
    fundPassword: fundPasswordSchema,
  })
  .refine(
    ({ accountNumber, confirmAccountNumber }) => accountNumber === confirmAccountNumber,
    faultOn('confirmAccountNumber', 'accountNumbersDiffer', ['accountNumber']),
  );
export type RoutingBinding = z.output<typeof routingBindingSchema>;

export const qrBindingSchema = z.object({
  method: z.enum(['ALIPAY', 'WECHAT']),
  holderKind,
  account: z
    .string(says('paymentAccountRequired'))
    .overwrite((typed) => foldTyped(typed).replace(/\s/g, ''))
    .pipe(requiredText('paymentAccountRequired', 100)),
  qrImage: requiredImage('qrImageRequired'),
  fundPassword: fundPasswordSchema,
});
export type QrBinding = z.output<typeof qrBindingSchema>;

export const unbindingSchema = z.object({ method: paymentMethodSchema, fundPassword: fundPasswordSchema });
export type Unbinding = z.output<typeof unbindingSchema>;
