import { controlsFor } from '../apps/server/src/testkit/controls';
import { median, report } from './support/figures';
import { HttpLoad, type LoadResult } from './support/http-load';
import { setUpMarket } from './support/order-flow';
import { scratchDirectory, startServer, type Child } from './support/server';
import { SocketLoad } from './support/socket-load';

const ROUNDS = 5;
const ROUND_MS = 3000;

interface Measured extends LoadResult {
  /** The server's processor time for one command. It depends less than the rate on what else the machine does. */
  cpuMicroseconds: number;
}

async function measure(server: Child, load: HttpLoad | SocketLoad): Promise<Measured> {
  const [cpuBefore, start] = [server.cpuMs(), performance.now()];
  const result = await load.run(server.url, ROUND_MS);
  const commands = (result.rate * (performance.now() - start)) / 1000;
  return { ...result, cpuMicroseconds: (1000 * (server.cpuMs() - cpuBefore)) / commands };
}

function reportMedians(name: string, rounds: Measured[]): void {
  report(`${name}: commands a second`, median(rounds.map(({ rate }) => rate)));
  report(`${name}: p99, ms`, median(rounds.map(({ p99Ms }) => p99Ms)));
  report(
    `${name}: server's processor time a command, µs`,
    median(rounds.map((round) => round.cpuMicroseconds)),
  );
}

/** Signed, durable commands over the websocket API, in turns with the `orders` benchmark's load on the same server. */
export async function benchSocketOrders(): Promise<void> {
  const server = await startServer(scratchDirectory());
  const exchange = controlsFor(server.url);
  const members = await setUpMarket(exchange, true);
  const httpLoad = new HttpLoad(members.map(({ token }) => token));
  const ways = [
    { name: 'a socket each', load: new SocketLoad(members, members.length, 1) },
    { name: 'one shared socket', load: new SocketLoad(members, 1, 1) },
    { name: 'a socket each, 4 in flight', load: new SocketLoad(members, members.length, 4) },
  ].map(({ name, load }) => ({ name, load, rounds: [] as Measured[] }));

  for (const load of [httpLoad, ...ways.map((way) => way.load)]) await load.run(server.url, ROUND_MS);
  const overHttp: Measured[] = [];
  while (overHttp.length < ROUNDS) {
    overHttp.push(await measure(server, httpLoad));
    for (const { load, rounds } of ways) rounds.push(await measure(server, load));
  }
  if (!(await exchange.api.sandboxAudit()).ok) throw new Error('The audit failed after the load');
  await server.stop();

  reportMedians('HTTP', overHttp);
  for (const { name, rounds } of ways) {
    reportMedians(name, rounds);
    const ratios = rounds.map(({ rate }, index) => rate / (overHttp[index]?.rate ?? Number.NaN));
    report(`${name}: ratio to HTTP`, median(ratios), { atLeast: 1.5 });
  }
}
