import { Prisma } from '@partbook/prisma/sqlite';
import type { Services } from '../../modules/services';
import { StreamedList } from '../../platform/http/large-replies';
import { chunksOf } from '../../platform/time-slices';
import type { MarketView } from '../../views/market-view';
import { paddedUnits } from '../decimals';
import type { Parameters } from '../parameters';
import { marketId, readMarket, readMarkets } from '../symbols';
import { AVERAGE_MINUTES, averagePrice, bestLevels, fullTicker, miniTicker } from '../ticker-shapes';
import type { Operation, Work } from './operation';

const MARKETS_A_CHUNK = 100;

/** `storedLastAmount` is read only for the full ticker. */
type Describe = (market: MarketView, now: number, storedLastAmount?: bigint) => object;

function lastPrice({ day, rules }: MarketView): object {
  return { price: paddedUnits(day.lastPrice, rules.quoteScale) };
}

/** The last trade's amount, by symbol, of the markets that have not traded since their views were loaded. */
async function readLastAmounts({ database }: Services, markets: MarketView[]): Promise<Map<string, bigint>> {
  const unknown = markets.filter(({ trades, hasOlderTrades }) => hasOlderTrades && trades.length === 0);
  if (unknown.length === 0) return new Map();
  const rows = await database.prisma.$queryRaw<{ symbol: string; amount: string }[]>`
    SELECT symbol, amount FROM "Trade" WHERE id IN (
      SELECT (SELECT max(id) FROM "Trade" WHERE symbol = market.symbol) FROM "Market" market
      WHERE market.symbol IN (${Prisma.join(unknown.map(({ rules }) => rules.symbol))}))`;
  return new Map(rows.map(({ symbol, amount }) => [symbol, BigInt(amount)]));
}

function forMarkets(services: Services, parameters: Parameters, describe: Describe): Work {
  const { markets, isSingle } = readMarkets(services.views, parameters);
  async function tickersOf(some: MarketView[]): Promise<object[]> {
    const lastAmounts = await readLastAmounts(services, describe === fullTicker ? some : []);
    const now = services.clock.now();
    return some.map((market) => ({
      symbol: marketId(market.rules.symbol),
      ...describe(market, now, lastAmounts.get(market.rules.symbol)),
    }));
  }
  async function* chunks(): AsyncGenerator<object[]> {
    for (const some of chunksOf(markets, MARKETS_A_CHUNK)) yield await tickersOf(some);
  }
  return async () => (isSingle ? (await tickersOf(markets))[0] : new StreamedList(chunks()));
}

function dayTicker(services: Services, parameters: Parameters): Work {
  const isMini = parameters.choice('type', ['FULL', 'MINI'], [-1139, 'Invalid ticker type.']) === 'MINI';
  return forMarkets(services, parameters, isMini ? (market, now) => miniTicker(market, now) : fullTicker);
}

function avgPrice({ views, clock }: Services, parameters: Parameters): Work {
  const { symbol } = readMarket(views, parameters).rules;
  return async () => ({
    mins: AVERAGE_MINUTES,
    ...averagePrice(await views.marketWithTrades(symbol), clock.now()),
  });
}

export const tickerOperations: Operation[] = [
  { method: 'GET', path: 'avgPrice', socketMethod: 'avgPrice', read: avgPrice },
  { method: 'GET', path: 'ticker/24hr', socketMethod: 'ticker.24hr', read: dayTicker },
  {
    method: 'GET',
    path: 'ticker/price',
    socketMethod: 'ticker.price',
    read: (services: Services, parameters: Parameters) => forMarkets(services, parameters, lastPrice),
  },
  {
    method: 'GET',
    path: 'ticker/bookTicker',
    socketMethod: 'ticker.book',
    read: (services: Services, parameters: Parameters) => forMarkets(services, parameters, bestLevels),
  },
];
