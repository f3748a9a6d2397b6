import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import type { Feed } from '../feed/feed';
import type { Allowance, SocketHandler } from '../feed/socket-hub';
import type { Services } from '../modules/services';
import type { SocketRoute } from '../platform/http/sockets';
import { repeat, type Stop } from '../platform/repeat';
import { serveRest } from './rest/serve-rest';
import { AddressAllowances } from './streams/address-allowances';
import { AllTickers } from './streams/all-tickers';
import { API_SOCKET_PATH, ApiSocket } from './streams/api-socket';
import { MarketSocket, type MarketAddress } from './streams/market-socket';
import { RecentKeys } from './streams/recent-keys';
import { UserStreams } from './streams/user-streams';

const KEY_CHECK_MS = 1000;
const ALL_TICKERS_MS = 1000;

/** Binance's own addresses, and `/stream/ws`, which programs that were written for Partbook use. */
const MARKET_SOCKET_URLS = ['/ws', '/ws/*', '/stream', '/stream/', '/stream/ws', '/stream/ws/*'];

export interface Binance {
  socketRoutes: SocketRoute[];
  stop: Stop;
}

/** The Binance-compatible spot API: a translation onto the same services, so that existing bots need only our address. */
export async function serveBinance(
  server: FastifyInstance,
  services: Services,
  feed: Feed,
): Promise<Binance> {
  await server.register(async (scope) => serveRest(scope, services));

  const sockets = new Set<WebSocket>();
  function accept(socket: WebSocket, handler: SocketHandler, allowance?: Allowance): void {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    feed.sockets.accept(socket, handler, allowance);
  }

  const streams = new UserStreams(services, feed);
  const allTickers = new AllTickers(services, feed.slicer);
  const allowances = new AddressAllowances(services.config.limits);
  const forApi = { services, hub: feed.sockets, streams, keys: new RecentKeys(services) };
  const forMarkets = { services, feed, allTickers };
  const socketRoutes: SocketRoute[] = [
    {
      url: API_SOCKET_PATH,
      accept: (socket, { ip }) =>
        accept(socket, new ApiSocket(socket, ip, forApi), allowances.for(socket, ip)),
    },
    ...MARKET_SOCKET_URLS.map((url): SocketRoute => ({
      url,
      accept: (socket, request) =>
        accept(socket, new MarketSocket(socket, marketAddress(url, request), forMarkets)),
    })),
  ];

  services.views.events.subscribe((event) => {
    if (event.type === 'applied') {
      streams.publish(event.commit);
      allTickers.gather(event.commit);
    } else {
      // Binance's streams cannot say "you missed something". Bots start afresh when their socket closes.
      for (const socket of sockets) void feed.slicer.turn(socket).then(() => socket.terminate());
    }
  });
  const stops = [
    repeat("Checking sockets' API keys", KEY_CHECK_MS, services.logger, () => streams.endRevoked()),
    repeat('Checking the API keys that sign orders', KEY_CHECK_MS, services.logger, () =>
      forApi.keys.recheck(),
    ),
    repeat('Sending all tickers', ALL_TICKERS_MS, services.logger, () => allTickers.flush()),
  ];
  async function stop(): Promise<void> {
    await Promise.all(stops.map((stopOne) => stopOne()));
  }
  return { socketRoutes, stop };
}

function marketAddress(url: string, request: FastifyRequest): MarketAddress {
  const isCombined = !url.includes('/ws');
  const { streams: inQuery = '' } = request.query as { streams?: string | string[] };
  const { '*': inPath = '' } = request.params as { '*'?: string };
  const names = [isCombined ? inQuery : inPath].flat().flatMap((list) => list.split('/'));
  // ccxt numbers its connections, where other bots name a stream.
  return {
    path: url.replace(/\/\*?$/, ''),
    streams: names.filter((name) => !/^\d*$/.test(name)),
    isCombined,
  };
}
