// In your own project: npm install --save-dev partbook vitest ccxt, copy connect-ccxt.mjs too, then npx vitest run.
import { startExchange } from 'partbook/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { connectCcxt } from './connect-ccxt.mjs';

test("a bot's stop-loss sells when the price crashes by 20%", async () => {
  const exchange = await startExchange();
  onTestFinished(() => exchange.stop());
  const { symbol } = await exchange.addMarket({ base: 'BTC', quote: 'USDT', priceScale: 2, amountScale: 4 });
  const maker = await exchange.addMaker({ symbol, price: '50000', amount: '5' });
  const member = await exchange.addMember({ balances: { USDT: '60000' }, apiKey: true });
  const bot = await connectCcxt(exchange.url, member);

  const bought = await bot.createMarketBuyOrder(symbol, 1);
  expect(bought).toMatchObject({ status: 'closed', filled: 1, average: 50_025 });
  const stop = await bot.createOrder(symbol, 'market', 'sell', 1, undefined, { stopLossPrice: 45_000 });
  expect(await bot.fetchOrder(stop.id, symbol)).toMatchObject({ status: 'open', filled: 0 });

  await maker.setPrice('40000');

  // The price jumped past the stop, which sold to the best bid below 40,000.
  expect(await bot.fetchOrder(stop.id, symbol)).toMatchObject({
    status: 'closed',
    filled: 1,
    average: 39_980,
  });
  expect((await bot.fetchBalance()).total).toMatchObject({ USDT: 49_955 });
});
