import * as z from 'zod';
import { LIMITS } from '../limits';
import type { MessageKey } from '../messages/catalogue';
import { foldTyped } from '../typed-text';
import { says } from '../validation';
import { TAX_NUMBER } from './check-digits';
import { faultOn, optionalText, requiredText, typedNumber } from './form-fields';
import { reasonSchema } from './funding';
import { clientIdSchema, decimalSchema, figureSchema, idSchema, timeSchema } from './primitives';

/** What the site calls a request for an invoice. The invoice itself is numbered by the tax system. */
export function invoiceRequestNumber(id: number | string): string {
  return `V${String(id).padStart(6, '0')}`;
}

export const INVOICE_KINDS = ['ORDINARY', 'SPECIAL'] as const;

const invoiceStatusSchema = z.enum(['REQUESTED', 'ISSUED', 'REFUSED', 'CANCELED', 'VOIDED']);
export type InvoiceStatus = z.infer<typeof invoiceStatusSchema>;

/** Typed in groups, in lower case or at full width. */
function optionalNumber(pattern: RegExp, wrong: MessageKey): z.ZodDefault<z.ZodString> {
  return z
    .string(says(wrong))
    .overwrite((typed) =>
      foldTyped(typed)
        .replace(/[\s./\p{Pd}]/gu, '')
        .toUpperCase(),
    )
    .refine((number) => number === '' || pattern.test(number), says(wrong))
    .default('');
}

const buyerFieldsSchema = z.object({
  kind: z.enum(INVOICE_KINDS).default('ORDINARY'),
  title: requiredText('invoiceTitleRequired', 100),
  taxNumber: optionalNumber(TAX_NUMBER, 'invoiceTaxNumberWrong'),
  address: optionalText(200),
  phone: optionalText(40),
  bank: optionalText(100),
  account: optionalNumber(/^[0-9A-Z]{6,34}$/, 'invoiceAccountWrong'),
});

/** A special VAT invoice needs all of these. An ordinary one needs only a title. */
export const COMPANY_FIELDS = ['taxNumber', 'address', 'phone', 'bank', 'account'] as const;

/** Whom an invoice is made out to. An empty string is "not given". */
export const invoiceDetailsSchema = COMPANY_FIELDS.reduce(
  (schema, field) =>
    schema.refine(
      (details) => details.kind !== 'SPECIAL' || details[field] !== '',
      faultOn(field, 'neededForSpecialInvoice', ['kind']),
    ),
  buyerFieldsSchema,
);
export type InvoiceDetails = z.output<typeof invoiceDetailsSchema>;

export const invoiceRequestSchema = z.object({
  requestId: clientIdSchema,
  purchaseIds: z.array(idSchema).min(1, says('invoiceEmpty')).max(LIMITS.invoicePurchases),
  /** Without them, the saved details are used. With them, they are saved if none are. */
  details: invoiceDetailsSchema.optional(),
});
export type InvoiceRequest = z.output<typeof invoiceRequestSchema>;

/** What an operator records of an invoice that they made in the tax system. */
export const issuedInvoiceSchema = z.object({
  invoiceNumber: typedNumber('invoiceNumberRequired'),
  /** The amount that it was made out for. If a refund has changed the amount since, it is refused. */
  amount: decimalSchema,
  file: z.file(says('invoiceFileRequired')).max(LIMITS.imageBytes, says('invoiceFileTooLarge')),
});
export type IssuedInvoice = z.output<typeof issuedInvoiceSchema>;

export const voidedInvoiceSchema = z.object({
  reason: reasonSchema,
  /** Whether a new request with the same details takes its place. Otherwise its purchases are freed. */
  reissue: z.boolean(),
});

export const invoiceLineSchema = z.object({
  purchaseId: idSchema,
  number: z.string(),
  time: timeSchema,
  vatRate: figureSchema,
  /** Goods, trading fees, and the fee of the delivery that was chosen at checkout. */
  paid: figureSchema,
  refunded: figureSchema,
  /** `paid` less `refunded`. */
  amount: figureSchema,
});
export type InvoiceLine = z.infer<typeof invoiceLineSchema>;

export const vatInvoiceSchema = z.object({
  id: idSchema,
  number: z.string(),
  status: invoiceStatusSchema,
  details: invoiceDetailsSchema,
  /** Its lines' sum, to the nearest cent. It follows refunds until the invoice is issued. */
  amount: figureSchema,
  /** Inside `amount`. */
  vat: figureSchema,
  /** What has come back to the buyer since it was issued, by which it is now too high. */
  refundedSince: figureSchema,
  invoiceNumber: z.string().nullable(),
  /** Why it was refused or voided. */
  reason: z.string().nullable(),
  lines: z.array(invoiceLineSchema),
  time: timeSchema,
  updatedTime: timeSchema,
});
export type VatInvoice = z.infer<typeof vatInvoiceSchema>;

/** What a purchase comes to now, and the request or invoice that holds it. */
export const purchaseBillingSchema = invoiceLineSchema.extend({
  invoice: vatInvoiceSchema.pick({ id: true, number: true, status: true, invoiceNumber: true }).nullable(),
});
export type PurchaseBilling = z.infer<typeof purchaseBillingSchema>;
