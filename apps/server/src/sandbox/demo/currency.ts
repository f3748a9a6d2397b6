import { formatUnits, parseUnits, PART_PRICE_SCALE, pow10 } from '@partbook/contracts';

/** Demo values: about what a yuan is worth, in thousandths. In any other currency the figures stay as they are. */
const WORTH_OF_A_YUAN = new Map([
  ['USD', 140n],
  ['EUR', 125n],
  ['GBP', 100n],
  ['CHF', 125n],
  ['CAD', 200n],
  ['AUD', 200n],
  ['SGD', 200n],
  ['PLN', 500n],
  ['TWD', 4_500n],
  ['INR', 12_000n],
  ['JPY', 20_000n],
  ['KRW', 200_000n],
]);

/** The demo's prices are written in yuan. This gives one in the sandbox's currency, so that it looks likely there. */
export function fromYuan(price: string, currency: string, decimals = PART_PRICE_SCALE): string {
  const worth = WORTH_OF_A_YUAN.get(currency) ?? 1000n;
  const converted = ((parseUnits(price, PART_PRICE_SCALE) ?? 0n) * worth) / 1000n;
  return formatUnits(converted / pow10(PART_PRICE_SCALE - decimals), decimals);
}
