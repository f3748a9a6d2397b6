import { expect, test } from 'vitest';
import { startExchange } from '../src/testkit';

/** The oldest trades of every demo market, which the running bots cannot have touched. */
async function historyOf(seed: number) {
  const exchange = await startExchange({ demo: true, seed, now: new Date('2031-05-05') });
  try {
    const read = async (path: string) => (await fetch(`${exchange.url}/api/v3/${path}`)).json();
    const history = {};
    for (const { symbol } of (await read('exchangeInfo')).symbols) {
      const trades = await read(
        `aggTrades?symbol=${symbol}&fromId=0&endTime=${Date.UTC(2031, 4, 3, 23, 58)}`,
      );
      history[symbol] = trades.map(({ a: id, p: price, q: amount }) => [id, price, amount]);
    }
    return history;
  } finally {
    await exchange.stop();
  }
}

test('one seed gives one demo history', { timeout: 240_000 }, async () => {
  const history = await historyOf(7);

  expect(Object.values(history).flat().length).toBeGreaterThan(1000);
  expect(await historyOf(7)).toEqual(history);
});
