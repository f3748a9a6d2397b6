import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { percentile } from './figures';
import type { LoadResult } from './http-load';
import { OrderFlow, SYMBOL, takeChosen, type Step } from './order-flow';

const symbol = SYMBOL.replace('/', '');
const UNKNOWN_ORDER = -2011;

export interface Key {
  apiKey?: string;
  apiSecret?: string;
}

type Params = Record<string, string | number | undefined>;

interface Reply {
  id: number;
  result?: { orderId: number; status: string };
  error?: { code: number; msg: string };
}

/** One socket of the Binance-compatible websocket API, with any number of requests in flight. */
class ApiConnection {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  constructor(readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => {
      const reply = JSON.parse(data.toString()) as Reply;
      this.waiting.get(reply.id)?.(reply);
      this.waiting.delete(reply.id);
    });
  }

  /** `terms` are in the order of their names, as the signature needs. Sorting would cost the server's cores time. */
  ask({ apiKey, apiSecret = '' }: Key, method: string, terms: Params): Promise<Reply> {
    const params = Object.assign({ apiKey } as Params, terms);
    let payload = '';
    for (const name in params) payload += `&${name}=${params[name]}`;
    params.signature = createHmac('sha256', apiSecret).update(payload.slice(1)).digest('hex');
    this.lastId += 1;
    this.socket.send(JSON.stringify({ id: this.lastId, method, params }));
    return new Promise((resolve) => this.waiting.set(this.lastId, resolve));
  }
}

async function connect(url: string): Promise<ApiConnection> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws-api/v3`);
  await once(socket, 'open');
  return new ApiConnection(socket);
}

function termsOf({ direction: side, price, amount }: Step & { action: 'add' }): Params {
  const [newClientOrderId, quantity, timestamp] = [randomUUID(), String(amount), Date.now()];
  if (price === null) return { newClientOrderId, quantity, side, symbol, timestamp, type: 'MARKET' };
  return {
    newClientOrderId,
    price: String(price),
    quantity,
    side,
    symbol,
    timeInForce: 'GTC',
    timestamp,
    type: 'LIMIT',
  };
}

/** The members of `HttpLoad`, signing each command with a key. They share `socketCount` sockets, and each keeps `inFlight` commands unanswered. */
export class SocketLoad {
  private readonly flow = new OrderFlow(1);
  private readonly traders: { key: Key; resting: number[] }[];

  constructor(
    keys: Key[],
    private readonly socketCount: number,
    private readonly inFlight: number,
  ) {
    this.traders = keys.map((key) => ({ key, resting: [] }));
  }

  async run(url: string, durationMs: number): Promise<LoadResult> {
    const latencies: number[] = [];
    const start = performance.now();
    const useSocket = async (_: unknown, place: number): Promise<void> => {
      const connection = await connect(url);
      const sharers = this.traders.filter((_trader, index) => index % this.socketCount === place);
      await Promise.all(
        sharers
          .flatMap((trader) => Array.from({ length: this.inFlight }, () => trader))
          .map(async ({ key, resting }) => {
            while (performance.now() - start < durationMs) {
              const sent = performance.now();
              if (await this.sendOne(connection, key, resting)) latencies.push(performance.now() - sent);
            }
          }),
      );
      connection.socket.terminate();
    };
    await Promise.all(Array.from({ length: this.socketCount }, useSocket));
    return {
      rate: (1000 * latencies.length) / (performance.now() - start),
      p99Ms: percentile(latencies, 0.99),
    };
  }

  /** Whether a command succeeded. A cancel fails when its order was filled first. */
  private async sendOne(connection: ApiConnection, key: Key, resting: number[]): Promise<boolean> {
    const step = this.flow.next();
    if (step.action === 'cancel' && resting.length === 0) return false;
    const { result, error } = await (step.action === 'add'
      ? connection.ask(key, 'order.place', termsOf(step))
      : connection.ask(key, 'order.cancel', {
          orderId: takeChosen(resting, step.choice),
          symbol,
          timestamp: Date.now(),
        }));
    if (error && error.code !== UNKNOWN_ORDER) throw new Error(`Refused under load: ${error.msg}`);
    if (result?.status === 'NEW' || result?.status === 'PARTIALLY_FILLED') resting.push(result.orderId);
    return !error;
  }
}
