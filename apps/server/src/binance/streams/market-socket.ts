import { LIMITS } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Feed } from '../../feed/feed';
import type { Subscriber } from '../../feed/peer';
import { sendBounded } from '../../feed/send-bounded';
import type { SocketHandler } from '../../feed/socket-hub';
import type { Services } from '../../modules/services';
import { asBinanceError, BinanceError } from '../errors';
import type { AllTickers } from './all-tickers';
import { openStream } from './market-events';
import { parseJson, requestIdSchema, type RequestId } from './requests';
import type { Stream } from './stream';
import { TICKER_EVENTS, type TickerEvent } from './ticker-events';

const TICK_MS = 500;

const UNKNOWN_PROPERTY = 0;
const INVALID_REQUEST = 2;
const INVALID_JSON = 3;
const POLICY_VIOLATION = 1008;

const requestSchema = z.discriminatedUnion('method', [
  z.object({
    method: z.enum(['SUBSCRIBE', 'UNSUBSCRIBE', 'LIST_SUBSCRIPTIONS']),
    params: z.array(z.string()).nullish(),
    id: requestIdSchema,
  }),
  z.object({ method: z.literal('GET_PROPERTY'), params: z.tuple([z.string()]), id: requestIdSchema }),
  z.object({
    method: z.literal('SET_PROPERTY'),
    params: z.tuple([z.string(), z.boolean()]),
    id: requestIdSchema,
  }),
]);
type Request = z.output<typeof requestSchema>;

/** What all sockets of the public streams share. */
export interface MarketSocketDependencies {
  services: Services;
  feed: Feed;
  allTickers: AllTickers;
}

/** What a socket's address asks for. */
export interface MarketAddress {
  path: string;
  streams: string[];
  /** Whether each event is wrapped with its stream's name. */
  isCombined: boolean;
}

type HeldEvent = [name: string, json: string];

interface OpenStream {
  tick?: Stream['tick'];
  close: () => void;
}

/** One socket of Binance's public streams. */
export class MarketSocket implements SocketHandler {
  private readonly open = new Map<string, OpenStream>();
  private readonly ticker = setInterval(() => void this.tick(), TICK_MS);
  private readonly opening: Promise<void>;
  private isCombined: boolean;
  /** Events wait here while a request is in hand, because bots expect its answer first. */
  private held: HeldEvent[] | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly address: MarketAddress,
    private readonly dependencies: MarketSocketDependencies,
  ) {
    this.isCombined = address.isCombined;
    this.opening = this.subscribe(address.streams).catch((error: unknown) => {
      // Without the streams that its address names, the socket has no purpose.
      this.refuse(error, null);
      socket.close(POLICY_VIOLATION);
    });
  }

  async answer(text: string): Promise<void> {
    await this.opening;
    const json = parseJson(text);
    const id = requestIdSchema.safeParse(json?.id).data ?? null;
    const request = requestSchema.safeParse(json).data;
    const { tap } = this.dependencies.feed.sockets;
    const tapped =
      request &&
      tap?.receive({
        path: this.address.path,
        method: request.method,
        params: request.params,
        characters: text.length,
      });
    const held: HeldEvent[] = [];
    this.held = held;
    try {
      if (!json) throw new BinanceError(INVALID_JSON, 'Invalid JSON');
      if (!request) throw new BinanceError(INVALID_REQUEST, 'Invalid request');
      sendBounded(this.socket, JSON.stringify({ result: await this.carryOut(request), id }));
      tapped?.finish(200);
    } catch (error) {
      const { status, code } = this.refuse(error, id);
      tapped?.finish(status, code);
    }
    this.held = null;
    for (const [name, event] of held) this.emit(name, event);
  }

  end(): void {
    clearInterval(this.ticker);
    this.unsubscribe([...this.open.keys()]);
  }

  private async carryOut(request: Request): Promise<string[] | boolean | null> {
    if (request.method === 'GET_PROPERTY' || request.method === 'SET_PROPERTY') {
      if (request.params[0] !== 'combined') throw new BinanceError(UNKNOWN_PROPERTY, 'Unknown property');
      if (request.method === 'GET_PROPERTY') return this.isCombined;
      this.isCombined = request.params[1];
      return null;
    }
    if (request.method === 'LIST_SUBSCRIPTIONS') return [...this.open.keys()];
    if (request.method === 'SUBSCRIBE') await this.subscribe(request.params ?? []);
    else this.unsubscribe(request.params ?? []);
    return null;
  }

  private async subscribe(names: string[]): Promise<void> {
    const fresh = [...new Set(names)].filter((name) => !this.open.has(name));
    if (this.open.size + fresh.length > LIMITS.socketSubscriptions) {
      throw new BinanceError(
        INVALID_REQUEST,
        `Invalid request: at most ${LIMITS.socketSubscriptions} streams`,
      );
    }
    // Every name is checked before any is subscribed.
    const openers = fresh.map((name) => this.openerOf(name));
    for (const opener of openers) {
      if (this.socket.readyState === this.socket.OPEN) await opener();
    }
  }

  private openerOf(name: string): () => Promise<void> | void {
    const ticker = TICKER_EVENTS.get(/^!(\w+)@arr(?:@[13]000ms)?$/.exec(name)?.[1] ?? '');
    if (ticker) return () => this.followAllMarkets(name, ticker);
    const stream = openStream(this.dependencies.services, name);
    return () => this.followMarket(name, stream);
  }

  private followAllMarkets(name: string, ticker: TickerEvent): void {
    this.open.set(name, {
      close: this.dependencies.allTickers.listen(ticker, (json) => this.emit(name, json)),
    });
  }

  private async followMarket(name: string, stream: Stream): Promise<void> {
    const { socket } = this;
    const { feed, services } = this.dependencies;
    const now = (): number => services.clock.now();
    const subscriber: Subscriber = {
      get isOpen() {
        return socket.readyState === socket.OPEN;
      },
      send: (message) => this.emitEach(name, stream.translate(message, now())),
      sendError: () => socket.terminate(),
    };
    this.open.set(name, { tick: stream.tick, close: () => feed.channels.forget(subscriber) });
    try {
      await feed.channels.subscribe(subscriber, stream.request);
      this.emitEach(name, (await stream.start?.(now)) ?? []);
    } catch (error) {
      this.unsubscribe([name]);
      throw error;
    }
  }

  private unsubscribe(names: string[]): void {
    for (const name of names) {
      this.open.get(name)?.close();
      this.open.delete(name);
    }
  }

  private async tick(): Promise<void> {
    const { feed, services } = this.dependencies;
    // Every socket's candles close at the same moment.
    await feed.slicer.turn(this);
    const now = services.clock.now();
    for (const [name, { tick }] of this.open) this.emitEach(name, tick?.(now) ?? []);
  }

  private emitEach(name: string, events: object[]): void {
    for (const event of events) this.emit(name, JSON.stringify(event));
  }

  private emit(name: string, json: string): void {
    if (this.held) return void this.held.push([name, json]);
    const text = this.isCombined ? `{"stream":${JSON.stringify(name)},"data":${json}}` : json;
    this.dependencies.feed.sockets.sendEvent(this.socket, name, text);
  }

  private refuse(thrown: unknown, id: RequestId): BinanceError {
    const error = asBinanceError(thrown);
    if (error.status === 500)
      this.dependencies.services.logger.error({ err: thrown }, 'A request on a socket failed');
    sendBounded(this.socket, JSON.stringify({ error: error.body, id }));
    return error;
  }
}
