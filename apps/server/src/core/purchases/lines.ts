import {
  comparableWeek,
  formatUnits,
  parseUnits,
  ZERO,
  type NewOrder,
  type Units,
} from '@partbook/contracts';
import { readLotId } from '../inventory/named-lot';
import type { AssetRecord, MarketRecord } from '../listings/records';
import { asPrice, readUnits, turnoverOf, type Price } from '../money';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import type { ExchangeState } from '../state';
import { withHigherFee } from '../trading/holds';
import { findMarket } from '../trading/markets';
import { marketOf } from '../trading/resting';

/** One limit order of a list, as its buyer wrote it. */
export interface RequestedLine {
  symbol: string;
  amount: string;
  price: string;
  minDateCode?: string | null;
  lotId?: string | null;
}

interface LineFigures {
  price: Price;
  amount: Units;
  /** Every piece at the line's price, with the higher of today's fees. */
  maxCost: Units;
}

export interface Line extends LineFigures {
  rules: MarketRecord;
  order: NewOrder;
}

export function readLineFigures(
  field: string,
  line: RequestedLine,
  rules: MarketRecord,
  base: AssetRecord | undefined,
): Outcome<LineFigures> {
  if (base?.kind !== 'PART') {
    return refuseField(`${field}.symbol`, { key: 'notAPartMarket', values: { symbol: line.symbol } });
  }
  const price = readUnits(`${field}.price`, line.price, rules.quoteScale, rules.priceScale);
  if (!price.ok) return price;
  const amount = readUnits(`${field}.amount`, line.amount, rules.baseScale);
  if (!amount.ok) return amount;
  return accept(priced(rules, asPrice(price.value), amount.value));
}

/** Of a line that has been checked, at today's fees. */
export function figuresOf(line: RequestedLine, rules: MarketRecord): LineFigures {
  const price = asPrice(parseUnits(line.price, rules.quoteScale) ?? ZERO);
  return priced(rules, price, parseUnits(line.amount, rules.baseScale) ?? ZERO);
}

function priced(rules: MarketRecord, price: Price, amount: Units): LineFigures {
  return { price, amount, maxCost: maxCostOf(rules, price, amount) };
}

export function maxCostOf(rules: MarketRecord, price: Price, amount: Units): Units {
  return withHigherFee(turnoverOf(price, amount, rules.baseScale), rules);
}

/** Equal for two lines that take the same pieces, however they spell it. Empty for a line without conditions. */
export function conditionsKey({ minDateCode, lotId }: RequestedLine): string {
  const lot = lotId ? ` lot ${Number(lotId)}` : '';
  return minDateCode ? `${lot} from ${comparableWeek(minDateCode)}` : lot;
}

export function refuseRepeatedLine(field: string, symbol: string): Refusal {
  return refuseField(`${field}.symbol`, { key: 'purchaseRepeatsMarket', values: { symbol } });
}

export function refuseCostOverrun(cost: bigint, scale: number, currency: string): Refusal {
  return refuse('CONFLICT', {
    key: 'purchaseCostsMore',
    values: { cost: formatUnits(cost, scale), currency },
  });
}

/** A line that has been checked. If its market has since lost a decimal, its order is refused. */
export function rereadLine(state: ExchangeState, line: RequestedLine): Line {
  const { rules } = marketOf(state, line.symbol);
  return toLine(line, rules, figuresOf(line, rules));
}

function toLine(line: RequestedLine, rules: MarketRecord, { price, amount, maxCost }: LineFigures): Line {
  const order: NewOrder = { direction: 'BUY', type: 'LIMIT_PRICE', timeInForce: 'IOC', ...line };
  return { rules, order, price, amount, maxCost };
}

/** Checks every line before any is ordered. A market may appear again only with other conditions, or with a lot. */
export function readLines(state: ExchangeState, requested: RequestedLine[]): Outcome<Line[]> {
  const lines: Line[] = [];
  const seen = new Set<string>();
  for (const line of requested) {
    const field = `lines.${lines.length}`;
    const market = findMarket(state, line.symbol);
    if (!market.ok) return market;
    const { rules } = market.value;
    const figures = readLineFigures(field, line, rules, state.assets.get(rules.base));
    if (!figures.ok) return figures;
    const key = line.symbol + conditionsKey(line);
    // A quote can choose for one line the lot that another names.
    if (seen.has(key) && !line.lotId) return refuseRepeatedLine(field, line.symbol);
    seen.add(key);
    const lot = line.lotId ? readLotId(state.warehouse, `${field}.lotId`, line.lotId, rules.base) : null;
    if (lot && !lot.ok) return lot;
    lines.push(toLine(line, rules, figures.value));
  }
  return accept(lines);
}
