import type { Message } from '@partbook/contracts';
import { shown } from '../../../../platform/tables/grid';
import { currencyWarnings } from '../../warehouse/stock-list/currencies';
import { readPrice } from '../../warehouse/stock-list/price';

const CLEARED = /^[-–—]?$/;

/** Whether a column's "1,125" is just over one. Cells such as "0,5" show that, unless others such as "0.5" deny it. */
export function hasDecimalCommas(cells: string[]): boolean {
  const shows = (mark: string): boolean => {
    const cannotGroup = new RegExp(`(^\\D*0[${mark}]\\d+|\\d[${mark}](\\d{1,2}|\\d{4,}))\\D*$`);
    return cells.some((cell) => cannotGroup.test(cell));
  };
  return shows(',') && !shows('.');
}

/** The price, empty for a cleared cell, or why it is in doubt. It would go live, so nothing is guessed. */
export function readSurePrice(
  cell: string,
  label: string,
  decimalCommas: boolean,
  currency: string,
): string | Message {
  if (currencyWarnings([label, cell], currency).length > 0)
    return { key: 'priceNotInYuan', values: { currency } };
  if (CLEARED.test(cell)) return '';
  const { price, warnings } = readPrice(cell, label, decimalCommas ? ';' : null);
  const mayBeThousands = decimalCommas ? /^\D*[1-9]\d{0,2}\.\d{3}\D*$/.test(cell) : warnings.length > 0;
  return price === '' || mayBeThousands ? { key: 'priceUnclear', values: { cell: shown(cell) } } : price;
}
