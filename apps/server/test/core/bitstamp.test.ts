import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { canonicalDecimal, formatUnits } from '@partbook/contracts';
import { bareCore } from '../support/core';

// The capture has a licence of its own, so it is kept beside the checkout and not in it.
const folder = new URL('../../../../../shared/data/orderflow/', import.meta.url);
const read = (name: string) => readFileSync(new URL(`bitstamp-full.${name}`, folder));
const rows = (csv: Buffer) =>
  csv
    .toString()
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));

test.skipIf(!existsSync(folder))(
  "half an hour of Bitstamp's orders makes exactly the venue's 284 fills",
  () => {
    const core = bareCore();
    const rules = {
      priceScale: 0,
      amountScale: 8,
      makerFee: '0.001',
      takerFee: '0.002',
      maxOpenOrders: null,
    };
    core.addMarket({ base: 'BTC', quote: 'USD', ...rules }, { base: 8, quote: 8 });
    core.addMember(1, { USD: '100000000000' });
    core.addMember(2, { BTC: '1000000' });

    const placed = new Map<string, { memberId: number; orderId: number }>();
    const venueIds = new Map<number, string>();
    const refusals: Record<string, number> = {};
    const fills: unknown[] = [];
    const refused = (error: string) => (refusals[error] = (refusals[error] ?? 0) + 1);

    for (const [action, id = '', side, price, amount = ''] of rows(gunzipSync(read('orders.csv.gz')))) {
      if (action === 'cancel') {
        const { outcome } = core.run('cancelOrder', placed.get(id) ?? { memberId: 1, orderId: 0 });
        if (!outcome.ok) refused(outcome.error);
        continue;
      }
      const memberId = side === 'BUY' ? 1 : 2;
      const direction = side === 'BUY' ? 'BUY' : 'SELL';
      const timeInForce = action === 'ioc' ? 'IOC' : 'POST_ONLY';
      const { outcome } = core.run('placeOrder', {
        memberId,
        order: { symbol: 'BTC/USD', type: 'LIMIT_PRICE', direction, price, amount, timeInForce },
      });
      if (!outcome.ok) {
        refused(outcome.error);
        continue;
      }
      placed.set(id, { memberId, orderId: outcome.value.order.id });
      venueIds.set(outcome.value.order.id, id);
      for (const trade of outcome.value.trades) {
        fills.push([
          id,
          venueIds.get(trade.makerOrderId),
          formatUnits(trade.price, 8),
          formatUnits(trade.amount, 8),
        ]);
      }
    }

    const venueFills = rows(read('trades.csv')).map((row) => row.map(canonicalDecimal));
    expect(venueFills).toHaveLength(284);
    expect(fills).toEqual(venueFills);
    expect(refusals).toEqual({ WOULD_CROSS: 100_319 });
  },
);
