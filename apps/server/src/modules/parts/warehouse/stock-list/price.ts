import { positiveDecimalSchema, type Message } from '@partbook/contracts';
import { isPlaceholder } from '../../../../platform/tables/fields';
import { shown } from '../../../../platform/tables/grid';
import { withoutCurrency } from './currencies';

export interface Price {
  /** For one piece, as a decimal. Empty if the cell has none. */
  price: string;
  warnings: Message[];
}

const FOR_MANY = /(\/|per|pro|par|每) ?(k|1[,.]?00+|千|百|reel|盘)/i;
const FOR_ONE = /\/ ?(pcs?|ea|[个只颗片])$/i;
const PLAIN = /^(\d*)(?:[.,](\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** Reads a price as text, so that no digit is lost. `label` is its column's header. */
export function readPrice(cell: string, label: string, separator: string | null): Price {
  if (isPlaceholder(cell)) return { price: '', warnings: [] };
  const written = withoutCurrency(cell.normalize('NFKC')).replace(FOR_ONE, '').trim();
  // "1,250" has a decimal comma only in a file that is separated by semicolons.
  const isAmbiguous = /^[1-9]\d{0,2},\d{3}$/.test(written);
  const price = decimalOf(written, isAmbiguous && separator !== ';');
  if (FOR_MANY.test(label.normalize('NFKC')) || !positiveDecimalSchema.safeParse(price).success) {
    return { price: '', warnings: [{ key: 'stockPriceUnreadable', values: { cell: shown(cell) } }] };
  }
  return { price, warnings: isAmbiguous ? [{ key: 'stockPriceAmbiguous', values: { cell, price } }] : [] };
}

function decimalOf(written: string, isGrouped: boolean): string {
  const plain = isGrouped ? null : PLAIN.exec(written);
  const grouped = GROUPED.exec(written);
  const whole = plain ? plain[1] || '0' : (grouped?.[1]?.replace(/\D/g, '') ?? '');
  const fraction = (plain ? plain[2] : grouped?.[3])?.replace(/0+$/, '');
  return fraction ? `${whole}.${fraction}` : whole;
}
