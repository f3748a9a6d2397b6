import type { InvoiceDetails } from '@partbook/contracts';
import { siteCurrency } from '@/shared/site/traits';

/** Only China tells ordinary VAT invoices from special ones. */
export function hasInvoiceKinds(): boolean {
  return siteCurrency() === 'CNY';
}

/** The key of the text that names an invoice's kind. */
export function kindKeyOf({ kind }: Pick<InvoiceDetails, 'kind'>): InvoiceDetails['kind'] | 'vatInvoice' {
  return hasInvoiceKinds() ? kind : 'vatInvoice';
}
