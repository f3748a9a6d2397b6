import type { Services } from '../../modules/services';
import type { MarketView } from '../../views/market-view';
import type { Views } from '../../views/views';
import { padded, paddedLevels } from '../decimals';
import { unsupported } from '../errors';
import { findInterval } from '../intervals';
import { aggregateFields, topOfBook } from '../rest/market-data';
import { marketById, marketId } from '../symbols';
import { bestLevels } from '../ticker-shapes';
import { klineStream } from './kline-stream';
import type { Stream } from './stream';
import { averagePriceEvent, TICKER_EVENTS, type TickerEvent } from './ticker-events';

/** `name` is such as `btcusdt@depth@100ms`. */
export function openStream(services: Services, name: string): Stream {
  const { views } = services;
  const [, id = '', kind = ''] = /^([^@!]+)@(.+)$/.exec(name) ?? [];
  if (id === '') throw unsupported();
  const { rules } = marketById(views, id.toUpperCase());
  const { symbol } = rules;

  const depth = /^depth(5|10|20)?(?:@1000?ms)?$/.exec(kind);
  if (depth) return depth[1] ? partialDepthStream(views, symbol, Number(depth[1])) : depthStream(symbol);
  if (kind === 'bookTicker') return bookTickerStream(views, symbol);
  if (kind === 'trade' || kind === 'aggTrade') return tradeStream(symbol, kind);
  const ticker = kind === 'avgPrice' ? averagePriceEvent : TICKER_EVENTS.get(kind);
  if (ticker) return tickerStream(views, symbol, ticker);
  const interval = findInterval(/^kline_(.+)$/.exec(kind)?.[1]);
  if (!interval) throw unsupported();
  return klineStream(services, rules, interval);
}

function depthStream(symbol: string): Stream {
  return {
    request: { op: 'subscribe', channel: 'book', symbol },
    translate(message, now) {
      // An update that leaves `seq` as it is continues the message before it.
      if (!('prevSeq' in message) || message.prevSeq === message.seq) return [];
      const { prevSeq, seq, bids, asks, more } = message;
      const head = { e: 'depthUpdate', E: now, s: marketId(symbol) };
      // Binance cannot spread one update id over several events. A gap in the ids makes a bot read the book again.
      if (more) return [{ ...head, U: seq + 1, u: seq, b: [], a: [] }];
      return [{ ...head, U: prevSeq + 1, u: seq, b: paddedLevels(bids), a: paddedLevels(asks) }];
    },
  };
}

/** Describes the book at the start, and again whenever the part of it that `shown` gives has changed. */
function bookWatcher(
  views: Views,
  symbol: string,
  shown: (market: MarketView) => object,
  describe: (market: MarketView) => object,
): Stream {
  let lastShown = '';
  return {
    request: { op: 'subscribe', channel: 'book', symbol },
    translate() {
      const market = views.market(symbol);
      const text = Object.values(shown(market)).join('|');
      if (text === lastShown) return [];
      lastShown = text;
      return [describe(market)];
    },
  };
}

function partialDepthStream(views: Views, symbol: string, levels: number): Stream {
  const shown = ({ bids, asks }: MarketView): object => [bids.levels(levels), asks.levels(levels)];
  return bookWatcher(views, symbol, shown, (market) => topOfBook(market, levels));
}

function bookTickerStream(views: Views, symbol: string): Stream {
  return bookWatcher(views, symbol, bestLevels, (market) => {
    const { bidPrice, bidQty, askPrice, askQty } = bestLevels(market);
    return { u: market.seq, s: marketId(symbol), b: bidPrice, B: bidQty, a: askPrice, A: askQty };
  });
}

function tradeStream(symbol: string, kind: 'trade' | 'aggTrade'): Stream {
  return {
    request: { op: 'subscribe', channel: 'trades', symbol },
    translate(message, now) {
      if (!('channel' in message) || message.channel !== 'trades' || message.type !== 'update') return [];
      const head = { e: kind, E: now, s: marketId(symbol) };
      return message.data.toReversed().map((trade) => {
        if (kind === 'aggTrade') return { ...head, ...aggregateFields(trade) };
        const { tradeId, price, amount, time, direction } = trade;
        const figures = { t: Number(tradeId), p: padded(price), q: padded(amount), T: time };
        return { ...head, ...figures, m: direction === 'SELL', M: true };
      });
    },
  };
}

function tickerStream(views: Views, symbol: string, event: TickerEvent): Stream {
  let hasTrades = false;
  const eventsOf = (market: MarketView, now: number): object[] =>
    market.day.lastPrice === null ? [] : [event(market, now)];
  return {
    request: { op: 'subscribe', channel: 'thumb', symbols: [symbol] },
    async start(now) {
      const market = await views.marketWithTrades(symbol);
      hasTrades = true;
      return eventsOf(market, now());
    },
    translate: (_message, now) => (hasTrades ? eventsOf(views.market(symbol), now) : []),
  };
}
