import * as z from 'zod';
import type { MarketView } from '../views/market-view';
import type { Views } from '../views/views';
import { badCombination, BinanceError, invalidValue } from './errors';
import type { Parameters } from './parameters';

const LONGEST_ID = 100;

/** Binance names a market by its base and quote joined. No two markets may share that name. */
export function marketId(symbol: string): string {
  return symbol.replace('/', '');
}

export function marketById(views: Views, id: string): MarketView {
  for (let split = 1; split < Math.min(id.length, LONGEST_ID); split += 1) {
    const market = views.findMarket(`${id.slice(0, split)}/${id.slice(split)}`);
    if (market) return market;
  }
  throw new BinanceError(-1121, 'Invalid symbol.');
}

export function readMarket(views: Views, parameters: Parameters): MarketView {
  return marketById(views, parameters.required('symbol'));
}

export function symbolStatusOf({ halted }: { halted: boolean }): 'HALT' | 'TRADING' {
  return halted ? 'HALT' : 'TRADING';
}

interface NamedMarkets {
  markets: MarketView[];
  isSingle: boolean;
}

/** `symbol` names one market, `symbols` a JSON list of them, and neither means all. `symbolStatus` filters them. */
export function readMarkets(views: Views, parameters: Parameters): NamedMarkets {
  const { markets, isSingle } = readNamedMarkets(views, parameters);
  return { markets: withSymbolStatus(parameters, { markets, isSingle }), isSingle };
}

/** A single market that has another status is refused. A list only leaves it out. */
export function withSymbolStatus(parameters: Parameters, { markets, isSingle }: NamedMarkets): MarketView[] {
  const status = parameters.choice('symbolStatus', ['TRADING', 'HALT', 'BREAK']);
  if (status === undefined) return markets;
  const matching = markets.filter(({ rules }) => symbolStatusOf(rules) === status);
  if (isSingle && matching.length === 0) {
    throw new BinanceError(-1220, "The symbol's status does not match the requested symbolStatus.");
  }
  return matching;
}

function readNamedMarkets(views: Views, parameters: Parameters): NamedMarkets {
  const one = parameters.optional('symbol');
  const list = parameters.optional('symbols');
  if (one !== undefined && list !== undefined) throw badCombination();
  if (one !== undefined) return { markets: [marketById(views, one)], isSingle: true };
  if (list === undefined) return { markets: views.markets(), isSingle: false };
  const ids = parseIds(list);
  if (new Set(ids).size < ids.length) {
    throw new BinanceError(-1151, 'Symbol is present multiple times in the list.');
  }
  return { markets: ids.map((id) => marketById(views, id)), isSingle: false };
}

function parseIds(json: string): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(json));
  } catch {
    throw invalidValue('symbols');
  }
}
