import type { PurchaseDetail } from '@partbook/contracts';
import { exact } from '@/shared/format/exact';
import { formatRate } from '@/shared/format/number';
import { formatMoney } from '@/shared/format/money';
import { useText } from './texts';

export function formatPaid({ total, deliveryFee }: PurchaseDetail): string {
  return formatMoney(exact(total) + exact(deliveryFee));
}

/** What was paid, and its parts. The last is the whole. */
export function useTotals(purchase: PurchaseDetail): [label: string, value: string][] {
  const t = useText();
  const { goods, fees, deliveryFee, shipment } = purchase;
  const delivery: [string, string][] =
    shipment && !shipment.failure ? [[t('deliveryFee'), formatMoney(deliveryFee)]] : [];
  return [
    [t('goods'), formatMoney(goods)],
    [t('fees'), formatMoney(fees)],
    ...delivery,
    [t('paid'), formatPaid(purchase)],
  ];
}

export function useVatNote({ pricesIncludeVat, vatRate, vat }: PurchaseDetail): string {
  const t = useText();
  return pricesIncludeVat
    ? t('vatInside', { rate: formatRate(vatRate), vat: formatMoney(vat) })
    : t('withoutVat');
}
