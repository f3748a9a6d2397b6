import type { PublicTrade } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import type { TradeRecord } from '../../core/trading/records';
import { tradeFromRow } from '../../mappers/trading';
import type { Services } from '../../modules/services';
import { mapStreamed } from '../../platform/http/large-replies';
import { nextSlice } from '../../platform/time-slices';
import { presentBook, presentTrade } from '../../presenters/market';
import type { MarketView } from '../../views/market-view';
import { padded, paddedLevels, paddedUnits } from '../decimals';
import type { Parameters } from '../parameters';
import { readMarket, withSymbolStatus } from '../symbols';
import { readHistory, readHistoryWindow, type HistoryWindow } from './history';
import type { Operation, Work } from './operation';

const USUAL_LEVELS = 100;

export function topOfBook(market: MarketView, levels: number): object {
  const { seq, bids, asks } = presentBook(market, levels);
  return { lastUpdateId: seq, bids: paddedLevels(bids), asks: paddedLevels(asks) };
}

function depth({ views }: Services, parameters: Parameters): Work {
  const market = readMarket(views, parameters);
  withSymbolStatus(parameters, { markets: [market], isSingle: true });
  const levels = parameters.limit(USUAL_LEVELS, 5000);
  return async () => {
    if (levels > USUAL_LEVELS) await nextSlice();
    return topOfBook(market, levels);
  };
}

/** Each trade is its own aggregate. */
export function aggregateFields({ tradeId, price, amount, time, direction }: PublicTrade): object {
  const id = Number(tradeId);
  return {
    a: id,
    p: padded(price),
    q: padded(amount),
    f: id,
    l: id,
    T: time,
    m: direction === 'SELL',
    M: true,
  };
}

function tradeFields(trade: TradeRecord, { baseScale, quoteScale }: MarketRecord): object {
  return {
    id: trade.id,
    price: paddedUnits(trade.price, quoteScale),
    qty: paddedUnits(trade.amount, baseScale),
    quoteQty: paddedUnits(trade.turnover, quoteScale),
    time: trade.time,
    isBuyerMaker: trade.direction === 'SELL',
    isBestMatch: true,
  };
}

function listTrades(
  { database }: Services,
  rules: MarketRecord,
  window: HistoryWindow,
  describe: (trade: TradeRecord, rules: MarketRecord) => object,
): Work {
  return async () => {
    const { trade } = database.prisma;
    const rows = await readHistory(trade, window, [
      ({ id, ...query }) => trade.findMany({ ...query, where: { symbol: rules.symbol, id } }),
    ]);
    return mapStreamed(rows, (row) => describe(tradeFromRow(row), rules));
  };
}

function aggTrades(services: Services, parameters: Parameters): Work {
  const { rules } = readMarket(services.views, parameters);
  const window = readHistoryWindow(parameters, 'fromId');
  return listTrades(services, rules, window, (trade) => aggregateFields(presentTrade(trade, rules)));
}

function trades(services: Services, parameters: Parameters, firstId?: number): Work {
  const { rules } = readMarket(services.views, parameters);
  return listTrades(services, rules, { firstId, period: {}, take: parameters.limit(500, 1000) }, tradeFields);
}

function historicalTrades(services: Services, parameters: Parameters): Work {
  return trades(services, parameters, parameters.integer('fromId'));
}

export const marketDataOperations: Operation[] = [
  { method: 'GET', path: 'depth', socketMethod: 'depth', read: depth },
  { method: 'GET', path: 'aggTrades', socketMethod: 'trades.aggregate', read: aggTrades },
  { method: 'GET', path: 'trades', socketMethod: 'trades.recent', read: trades },
  { method: 'GET', path: 'historicalTrades', socketMethod: 'trades.historical', read: historicalTrades },
];
