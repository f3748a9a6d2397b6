import { LIMITS } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Subscriber } from '../../feed/sockets/peer';
import type { PublicChannels } from '../../feed/sockets/public-channels';
import { sendBounded, type Conversation } from '../../feed/sockets/socket-hub';
import type { Services } from '../../modules/services';
import { asBinanceError, BinanceError } from '../errors';
import { openStream, type Stream } from './market-events';
import { parseJson, requestIdSchema } from './requests';

/** A period's last trades may still be on their way when it ends, so its candle is closed this much later. */
const CLOSING_GRACE_MS = 500;
const TICK_MS = 500;

const INVALID_REQUEST = 2;

const requestSchema = z.object({
  method: z.enum(['SUBSCRIBE', 'UNSUBSCRIBE', 'LIST_SUBSCRIPTIONS']),
  params: z.array(z.string()).default([]),
  id: requestIdSchema,
});

/** One socket of Binance's public streams. */
export class MarketSocket implements Conversation {
  private readonly open = new Map<string, { stream: Stream; subscriber: Subscriber }>();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly socket: WebSocket,
    private readonly services: Services,
    private readonly channels: PublicChannels,
  ) {}

  async answer(text: string): Promise<void> {
    const json = parseJson(text);
    const id = requestIdSchema.safeParse(json?.id).data ?? null;
    try {
      const request = requestSchema.safeParse(json);
      if (!request.success) throw new BinanceError(INVALID_REQUEST, 'Invalid request');
      this.send({ result: await this.carryOut(request.data), id });
    } catch (error) {
      this.send({ error: asBinanceError(error).body, id });
    }
  }

  end(): void {
    clearInterval(this.ticker);
    this.unsubscribe([...this.open.keys()]);
  }

  private async carryOut({
    method,
    params: names,
  }: z.output<typeof requestSchema>): Promise<string[] | null> {
    if (method === 'LIST_SUBSCRIPTIONS') return [...this.open.keys()];
    if (method === 'SUBSCRIBE') await this.subscribe(names);
    else this.unsubscribe(names);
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
    const streams = fresh.map((name) => ({ name, stream: openStream(this.services.views, name) }));
    for (const { name, stream } of streams) {
      const subscriber = this.subscriberFor(stream);
      await this.channels.subscribe(subscriber, stream.request);
      this.open.set(name, { stream, subscriber });
    }
  }

  private unsubscribe(names: string[]): void {
    for (const name of names) {
      const subscriber = this.open.get(name)?.subscriber;
      if (subscriber) this.channels.forget(subscriber);
      this.open.delete(name);
    }
  }

  private subscriberFor(stream: Stream): Subscriber {
    const { socket } = this;
    return {
      get isOpen() {
        return socket.readyState === socket.OPEN;
      },
      send: (message) => this.emit(stream.translate(message)),
      sendError: () => socket.terminate(),
    };
  }

  private tick(): void {
    const now = this.services.clock.now() - CLOSING_GRACE_MS;
    for (const { stream } of this.open.values()) this.emit(stream.tick?.(now) ?? []);
  }

  private emit(events: object[]): void {
    for (const event of events) this.send({ ...event, E: this.services.clock.now() });
  }

  private send(message: object): void {
    sendBounded(this.socket, JSON.stringify(message));
  }
}
