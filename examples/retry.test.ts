// In your own project: npm install --save-dev partbook vitest, then npx vitest run.
import { startExchange } from 'partbook/testkit';
import { expect, onTestFinished, test } from 'vitest';

test('resending an order whose reply was lost buys once', async () => {
  const exchange = await startExchange();
  onTestFinished(() => exchange.stop());
  const { symbol } = await exchange.addMarket({ base: 'BTC', quote: 'USD', priceScale: 2, amountScale: 4 });
  const seller = await exchange.addMember({ balances: { BTC: '5' } });
  const buyer = await exchange.addMember({ balances: { USD: '1000' } });
  await seller.sell({ symbol, price: '100', amount: '5' });

  const order = { symbol, price: '100', amount: '1', clientOrderId: 'first-buy' };
  await exchange.faults.loseReply();
  await expect(buyer.buy(order)).rejects.toMatchObject({ error: 'UNAVAILABLE' });
  await expect(buyer.buy(order)).resolves.toMatchObject({ status: 'COMPLETED' });

  expect(await buyer.wallet('BTC')).toMatchObject({ available: '1' });
});
