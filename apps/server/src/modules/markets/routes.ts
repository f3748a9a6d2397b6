import { marketEndpoints, type TickerQuery } from '@partbook/contracts';
import { presentAsset, presentTrade } from '../../feed/present/market';
import { presentTicker, presentTrendTicker } from '../../feed/present/ticker';
import type { MarketView } from '../../feed/views/market-view';
import { selectMarkets } from '../../feed/views/select-markets';
import { implement, type Route } from '../../platform/http/routes';
import { readPartAsset } from '../catalogue/part-asset';
import type { Services } from '../services';
import { describeMarket, readCandles, readIndexInfo } from './queries';

export function marketRoutes(services: Services): Route[] {
  const { views, clock } = services;
  const select = (query: TickerQuery): MarketView[] => selectMarkets(views, query, clock.now());

  return implement(marketEndpoints, {
    markets(query) {
      const markets = query.symbols ? select(query) : views.markets();
      return markets.map((market) => describeMarket(services, market.rules));
    },
    market: ({ symbol }) => describeMarket(services, views.market(symbol).rules),
    asset: async ({ unit }, { language }) => ({
      ...presentAsset(views.asset(unit)),
      ...(await readPartAsset(services, unit, language)),
    }),
    tickers: (query) => select(query).map((market) => presentTicker(market, clock.now())),
    trendTickers: (query) => select(query).map((market) => presentTrendTicker(market, clock.now())),
    miniBook: ({ symbol }) => views.market(symbol).book(24),
    book: ({ symbol }) => views.market(symbol).book(100),
    fullBook: ({ symbol }) => views.market(symbol).book(5000),
    async latestTrades({ symbol, size }) {
      const { trades, rules } = await views.marketWithTrades(symbol);
      return trades.slice(0, size).map((trade) => presentTrade(trade, rules));
    },
    candles: (query) => readCandles(services, query),
    indexInfo: () => readIndexInfo(services),
  });
}
