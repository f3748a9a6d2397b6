import { expect, onTestFinished, test } from 'vitest';
import { startExchange, type ExchangeOptions } from '../../src/testkit';
import { temporaryDirectory } from '../support/cli';
import { canRunCluster, startDatabase, startRedis } from './cluster';

const PATIENCE = { timeout: 30_000, interval: 100 };
const DAY_SECONDS = 86_400;
const clusterTest = test.skipIf(!canRunCluster);

/** Returns a way to start one more server of a cluster, in this process. The first is the writer. */
async function prepareCluster(options: ExchangeOptions) {
  const [postgres, redis] = [await startDatabase(), await startRedis()];
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  const dataDir = temporaryDirectory();
  async function join() {
    const exchange = await startExchange({ ...options, env, dataDir });
    onTestFinished(exchange.stop);
    return exchange;
  }
  return { redis, join };
}

clusterTest('servers share rate limits, also after Redis restarts, and the clock', async () => {
  const { redis, join } = await prepareCluster({ limits: true });
  const [writer, follower] = [await join(), await join()];
  async function remaining({ url }) {
    const reply = await fetch(`${url}/market/symbol`);
    expect(reply.status).toBe(200);
    return Number(reply.headers.get('x-ratelimit-remaining'));
  }
  const usedByTwoRequests = async () => (await remaining(writer)) - (await remaining(follower));

  expect(await usedByTwoRequests()).toBe(1);
  await redis.restart();
  await remaining(follower);
  await expect.poll(usedByTwoRequests, PATIENCE).toBe(1);

  const start = Date.now();
  await follower.clock.advance(DAY_SECONDS);
  expect(await writer.clock.advance(DAY_SECONDS)).toBeGreaterThan(start + 2 * DAY_SECONDS * 1000);
});

clusterTest('demo bots trade only where the writer is, and move with it', { timeout: 180_000 }, async () => {
  const { join } = await prepareCluster({ demo: true });
  const [writer, follower] = [await join(), await join()];
  const placesOrders = async ({ url }) =>
    (await (await fetch(`${url}/metrics`)).text()).includes('type="placeOrder"');

  expect(await placesOrders(follower)).toBe(false);
  await writer.stop();
  await expect.poll(() => placesOrders(follower), PATIENCE).toBe(true);
});
