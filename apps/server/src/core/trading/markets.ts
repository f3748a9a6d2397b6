import { mergeEdit, pow10, type MarketRules, type NewMarket, type Original } from '@partbook/contracts';
import { findAsset } from '../listings/assets';
import { defaultRules, formatRules, readRules, smallestStep } from '../listings/market-rules';
import type { MarketRecord } from '../listings/records';
import { accept, refuse, refuseField, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { emptyMarket, restingOrders, waitingStops, type MarketState } from './market-state';

export interface UpdateMarket extends Partial<MarketRules> {
  symbol: string;
  original?: Original;
}

export function findMarket(state: ExchangeState, symbol: string): Outcome<MarketState> {
  const market = state.markets.get(symbol);
  return market ? accept(market) : refuse('NOT_FOUND', { key: 'unknownMarket', values: { symbol } });
}

export function createMarket({ state, changes }: CommandContext, input: NewMarket): Outcome<MarketRecord> {
  const { base, quote, ...rules } = input;
  if (base === quote) return refuseField('quote', { key: 'sameAssets' });
  const baseAsset = findAsset(state, base);
  if (!baseAsset.ok) return baseAsset;
  const quoteAsset = findAsset(state, quote);
  if (!quoteAsset.ok) return quoteAsset;
  // Lots follow only a market's base, and a quarantine looks for asks in one book.
  if (quoteAsset.value.kind === 'PART' || (baseAsset.value.kind === 'PART' && quote !== state.currency)) {
    return refuseField('quote', { key: 'partTradesInCurrency', values: { currency: state.currency } });
  }
  const namesake = marketWithJoinedName(state, base + quote);
  if (namesake) return refuse('ALREADY_EXISTS', { key: 'marketExists', values: { symbol: namesake } });

  const symbol = `${base}/${quote}`;
  const identity = {
    symbol,
    base,
    quote,
    baseScale: baseAsset.value.scale,
    quoteScale: quoteAsset.value.scale,
  };
  const read = readRules(identity, overridden(defaultRules(rules.priceScale, rules.amountScale), rules));
  if (!read.ok) return read;

  state.markets.set(symbol, emptyMarket(read.value));
  changes.markets.set(symbol, read.value);
  return read;
}

export function updateMarket({ state, changes }: CommandContext, input: UpdateMarket): Outcome<MarketRecord> {
  const { symbol, original, ...edited } = input;
  const found = findMarket(state, symbol);
  if (!found.ok) return found;
  const market = found.value;

  const rules = formatRules(market.rules);
  const edits = mergeEdit(rules, edited, original);
  if (!edits) return refuse('CONFLICT', { key: 'editConflict' });
  // A step that was only ever the smallest amount follows the amount's decimals.
  if (edits.amountScale !== undefined && rules.amountStep === smallestStep(rules.amountScale)) {
    rules.amountStep = smallestStep(edits.amountScale);
  }
  const read = readRules(market.rules, overridden(rules, edits));
  if (!read.ok) return read;
  const count = countStranded(market, read.value);
  if (count > 0) return refuse('CONFLICT', { key: 'rulesStrandOrders', values: { count } });

  market.rules = read.value;
  changes.markets.set(symbol, read.value);
  return read;
}

function overridden(rules: MarketRules, edits: Partial<MarketRules>): MarketRules {
  const given = Object.entries(edits).filter(([, value]) => value !== undefined);
  return { ...rules, ...Object.fromEntries(given) };
}

/** Some clients name a market by base and quote joined, so AB/C and A/BC cannot both exist. */
function marketWithJoinedName(state: ExchangeState, joined: string): string | null {
  for (let split = 1; split < joined.length; split += 1) {
    const symbol = `${joined.slice(0, split)}/${joined.slice(split)}`;
    if (state.markets.has(symbol)) return symbol;
  }
  return null;
}

/** Open orders that could no longer be filled exactly under the new rules. */
function countStranded(market: MarketState, rules: MarketRecord): number {
  if (rules.amountStep === market.rules.amountStep && rules.priceScale === market.rules.priceScale) return 0;
  const tick = pow10(rules.quoteScale - rules.priceScale);
  let count = 0;
  for (const entries of [restingOrders(market), waitingStops(market)]) {
    for (const { order, remaining } of entries) {
      const isOffStep = order.amountIn === 'BASE' && remaining % rules.amountStep !== 0n;
      if (isOffStep || (order.price ?? 0n) % tick !== 0n || (order.stopPrice ?? 0n) % tick !== 0n) count += 1;
    }
  }
  return count;
}
