import { currencySign, type Message } from '@partbook/contracts';
import { shown } from '../../../../platform/tables/grid';

/** Not every ISO code, since some are also words of a header: ALL, TOP, PEN. */
export const CURRENCY_CODES =
  `cny rmb usd eur euro gbp hkd jpy chf sek nok dkk pln czk huf ron cad aud nzd sgd twd krw
  inr myr thb vnd brl mxn zar ils aed`.split(/\s+/);

const SIGNS = String.raw`(?:us|hk|ca|nt|nz|mx|jp|cn|a|r)?[$¥]|[€£₹₩₪₫元円]|zł|kč`;
const NAMED_CURRENCY = new RegExp(`${SIGNS}|(?<![a-z])(?:${CURRENCY_CODES.join('|')})(?![a-z])`, 'gi');

/** What else a currency is called, besides its code and its own sign. */
const OTHER_NAMES: Record<string, string[]> = {
  CNY: ['元', 'RMB', 'CN¥'],
  EUR: ['EURO'],
  USD: ['US$'],
  JPY: ['円'],
  SGD: ['$'],
  PLN: ['ZŁ'],
  CZK: ['KČ'],
};

export function withoutCurrency(cell: string): string {
  return cell.replace(NAMED_CURRENCY, '');
}

/** Prices are never converted, so the member is told when the list names another currency than the site's. */
export function currencyWarnings(cells: string[], currency: string): Message[] {
  const sign = currencySign(currency).trim();
  // At home, HK$ is written as a bare $.
  const own = new Set([currency, sign, sign.replace(/^[A-Z]+/, ''), ...(OTHER_NAMES[currency] ?? [])]);
  const named = new Set(cells.flatMap((cell) => cell.normalize('NFKC').match(NAMED_CURRENCY) ?? []));
  const foreign = [...named].filter((name) => !own.has(name.toUpperCase()));
  if (foreign.length === 0) return [];
  return [{ key: 'stockPriceCurrency', values: { currency: shown(foreign.join(', ')) } }];
}
