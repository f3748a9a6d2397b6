import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type NewOrder } from '@partbook/contracts';
import { controlsFor } from '../apps/server/src/testkit/controls';
import { median, percentile, report } from './support/figures';
import { LeanConnection } from './support/http-load';
import { setUpMarket, SYMBOL } from './support/order-flow';
import { scratchDirectory, startServer } from './support/server';

const CONNECTIONS = 1.5 * LIMITS.queuedCommands;
const OPENED_AT_ONCE = 250;
const DURATION_MS = 90_000;
const PAUSE_AFTER_REFUSAL_MS = 2000;

/** It is stored and never rests, so memory that grows is the overload's and not the book's. */
const ORDER: NewOrder = {
  symbol: SYMBOL,
  direction: 'BUY',
  type: 'LIMIT_PRICE',
  timeInForce: 'IOC',
  price: '1',
  amount: '1',
};

async function openSockets(url: string): Promise<Socket[]> {
  const sockets: Socket[] = [];
  while (sockets.length < CONNECTIONS) {
    const opening = Array.from({ length: OPENED_AT_ONCE }, () =>
      connect(Number(new URL(url).port), '127.0.0.1'),
    );
    await Promise.all(opening.map((socket) => once(socket, 'connect')));
    sockets.push(...opening);
    // The server accepts in order, so this answer means that its backlog is empty again.
    await fetch(`${url}/healthz`, { method: 'HEAD', headers: { connection: 'close' } });
  }
  return sockets;
}

/** More callers than the writer's queue has places, each sending its next order at once, or after a pause if refused. */
export async function benchOverload(): Promise<void> {
  const server = await startServer(scratchDirectory());
  const exchange = controlsFor(server.url);
  const members = await setUpMarket(exchange);
  const sockets = await openSockets(server.url);
  const accepted: number[] = [];
  const refused: number[] = [];
  const megabytes: number[] = [];
  const watch = setInterval(() => megabytes.push(server.megabytes()), 1000);

  const end = performance.now() + DURATION_MS;
  await Promise.all(
    sockets.map(async (socket, index) => {
      const connection = new LeanConnection(socket, members[index % members.length]?.token ?? '');
      while (performance.now() < end) {
        const sent = performance.now();
        const { code, error } = await connection.post('/api/exchange/order/add', ORDER);
        if (code !== 0 && code !== 503) throw new Error(`Refused under overload: ${error}`);
        (code === 0 ? accepted : refused).push(performance.now() - sent);
        if (code === 503) await sleep(PAUSE_AFTER_REFUSAL_MS);
      }
      socket.resetAndDestroy();
    }),
  );
  clearInterval(watch);
  const next = await members[0]?.api.addOrder(ORDER);
  if (!(await exchange.api.sandboxAudit()).ok) throw new Error('The audit failed after the overload');
  await server.stop();

  report('orders accepted', accepted.length);
  report('orders refused with 503', refused.length, { atLeast: 1 });
  report('orders lost, or stored though refused', Math.abs(Number(next?.orderId) - 1 - accepted.length), {
    atMost: 0,
  });
  report('median time to an acceptance, ms', median(accepted));
  report('median time to a refusal, ms', median(refused), { atMost: 1000 });
  report('p99 time to a refusal, ms', percentile(refused, 0.99));
  const earlyPeak = Math.max(...megabytes.slice(0, megabytes.length / 2));
  const latePeak = Math.max(...megabytes.slice(megabytes.length / 2));
  report('peak memory, MB', Math.max(earlyPeak, latePeak), { atMost: 1000 });
  report('peak of the second half over that of the first', latePeak / earlyPeak, { atMost: 1.15 });
}
