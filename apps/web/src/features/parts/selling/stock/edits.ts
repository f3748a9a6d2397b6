import {
  canonicalDecimal,
  isPartlyOffered,
  offerSettingSchema,
  type OfferSetting,
  type StockRow,
} from '@partbook/contracts';
import { exact, multiply, ONE, plain, roundDown, stepOf } from '@/shared/format/exact';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { siteCurrencySign } from '@/shared/site/traits';

/** A row's two fields as typed. Without a price the lot is not offered, and without a quantity all of it is. */
export interface Edit {
  price: string;
  quantity: string;
}

/** By lot. */
export type Edits = Record<string, Edit>;

export interface OfferChange {
  row: StockRow;
  offer: OfferSetting;
}

export const WITHDRAWN: Edit = { price: '', quantity: '' };

export function fieldsOf(row: StockRow, edits: Edits = {}): Edit {
  return edits[row.lotId] ?? { price: row.price ?? '', quantity: isPartlyOffered(row) ? row.offered : '' };
}

export function offerOf(lotId: string, { price, quantity }: Edit): OfferSetting {
  return {
    lotId,
    price: normaliseDecimal(price.normalize('NFKC').replace(siteCurrencySign().trim(), '')) || null,
    quantity: normaliseDecimal(quantity) || null,
  };
}

export function isReadable(offer: OfferSetting): boolean {
  return offerSettingSchema.safeParse(offer).success;
}

/** Whether the edit asks for anything but what the row has. */
export function differs(row: StockRow, edit: Edit): boolean {
  const { price, quantity } = offerOf(row.lotId, edit);
  if (price === null || row.price === null) return price !== row.price;
  return canonicalDecimal(price) !== row.price || canonicalDecimal(quantity ?? row.offerable) !== row.offered;
}

export function changesOf(rows: StockRow[], edits: Edits): OfferChange[] {
  return rows.flatMap((row) => {
    const edit = edits[row.lotId];
    return edit && differs(row, edit) ? [{ row, offer: offerOf(row.lotId, edit) }] : [];
  });
}

/** "-5", "+2.5%" or "10" as a factor. Null if it is no percentage, or would leave no price. */
export function factorOf(typed: string): bigint | null {
  const [, sign, size = ''] = /^([+−-]?)\s*(.*?)\s*%?$/.exec(typed.normalize('NFKC').trim()) ?? [];
  const percent = normaliseDecimal(size);
  if (!/^\d{1,6}(\.\d+)?$/.test(percent)) return null;
  const factor = ONE + (exact(percent) / 100n) * (sign === '' || sign === '+' ? 1n : -1n);
  return factor > 0n ? factor : null;
}

/** To the nearest price that the market takes. Null for a row that has no price to start from. */
export function scaledPrice(row: StockRow, edit: Edit, factor: bigint): string | null {
  const offer = offerOf(row.lotId, edit);
  if (offer.price === null || !isReadable(offer)) return null;
  const tick = stepOf(row.priceScale);
  return plain(roundDown(multiply(exact(offer.price), factor) + tick / 2n, tick) || tick);
}
