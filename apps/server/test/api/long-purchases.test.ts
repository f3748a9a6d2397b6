import { randomUUID } from 'node:crypto';
import { LIMITS } from '@partbook/contracts';
import { beforeAll, expect, vi } from 'vitest';
import { AppError } from '../../src/platform/app-error';
import { expectRefusal, suite, test } from '../support/exchange';
import { addBuyer, ask, commitsOf, offerLots } from '../support/purchases';
import { eventually, useExchange } from '../support/trading';
import { known } from '../support/warehouse';

const LINES = LIMITS.purchaseLines + 1;

suite('a long purchase', () => {
  const exchange = useExchange();
  let seller: Awaited<ReturnType<typeof addBuyer>>;
  let lines: { symbol: string; amount: string; price: string }[];
  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    await exchange.api.sandboxWarehouseTerms({ deliveryFee: '12' });
    seller = await addBuyer(exchange);
    const offer = () => offerLots(exchange, seller, ['2501', '1', 100]);
    const parts = await Promise.all(Array.from({ length: LINES }, offer));
    lines = parts.map(({ symbol }) => ({ symbol, amount: '1', price: '1' }));
  }, 120_000);

  /** A purchase whose process lost the writer after the first command, and then restarted. */
  async function cutShort(cny = '1000') {
    const buyer = await addBuyer(exchange, cny);
    const more = { requestId: randomUUID(), maxCost: String(LINES), delivery: buyer.delivery };
    vi.spyOn(exchange.running().services.commands, 'send').mockRejectedValue(new AppError('UNAVAILABLE'));
    await expectRefusal(buyer.purchase(lines, more), 'UNAVAILABLE');
    await exchange.restart();
    const [begun] = (await buyer.api.purchases({})).content;
    expect(begun).toMatchObject({ finished: false, shipmentId: null, lineCount: LINES });
    return { buyer, id: known(begun).id, repeat: () => buyer.purchase(lines, more) };
  }

  test('is one command up to the limit of lines', async () => {
    const buyer = await addBuyer(exchange);
    const { result, commits } = await commitsOf(exchange, () =>
      buyer.purchase(lines.slice(1), { allOrNothing: true, delivery: buyer.delivery }),
    );
    expect(commits).toHaveLength(1);
    expect(result).toMatchObject({ total: String(LIMITS.purchaseLines), shipmentId: expect.any(String) });
  });

  test('beyond it runs in slices under one id, ships last, and refuses all or nothing', async () => {
    const buyer = await addBuyer(exchange);
    await expectRefusal(buyer.purchase(lines, { allOrNothing: true }), 'VALIDATION');
    const send = () => buyer.purchase(lines, { requestId: 'long', delivery: buyer.delivery });
    const { result, commits } = await commitsOf(exchange, () => Promise.all([send(), send()]));

    expect(result[1]).toEqual(result[0]);
    expect(result[0]).toMatchObject({ total: String(LINES), lines: lines.map(() => ({ bought: '1' })) });
    expect(commits.length).toBeGreaterThan(2);
    expect(commits.flatMap(({ shipments }) => shipments)).toEqual(commits.at(-1)?.shipments);
    expect(commits.at(-1)?.shipments[0]?.items).toHaveLength(LINES);
    const { content } = await buyer.api.purchases({});
    expect(content).toMatchObject([{ id: result[0].purchaseId, lineCount: LINES }]);
    expect(content[0]?.lines).toHaveLength(LIMITS.listedPurchaseLines);
  });

  test('that a crash cut short is finished by a repeat, and ships what is still there', async () => {
    const { buyer, id, repeat } = await cutShort();
    await ask(exchange, buyer, { symbol: known(lines[0]).symbol, price: '5', amount: '1' });
    expect(await repeat()).toMatchObject({ purchaseId: id, total: String(LINES) });
    expect((await buyer.api.shipments({})).content[0]?.items).toHaveLength(LINES - 1);
  });

  test('that nobody repeats is finished by the server, within what was confirmed', async () => {
    const { buyer, id } = await cutShort();
    const { symbol } = known(lines.at(-1));
    await exchange.api.sandboxUpdateMarket({ symbol, takerFee: '0.1' });
    await exchange.clock.advance(60);
    await eventually(() => buyer.api.purchase({ id })).toMatchObject({ finished: true });
    await exchange.api.sandboxUpdateMarket({ symbol, takerFee: '0' });

    const purchase = await buyer.api.purchase({ id });
    expect(purchase).toMatchObject({ total: String(LINES - 1), shipmentId: expect.any(String) });
    expect(purchase.lines.at(-1)).toMatchObject({ bought: '0', error: 'CONFLICT' });
  });

  test('keeps its delivery fee aside when funds leave between slices', async () => {
    const { buyer, repeat } = await cutShort(String(LINES + 12));
    await buyer.api.addOrder({ ...known(lines[0]), direction: 'BUY', type: 'LIMIT_PRICE', amount: '2' });
    const result = await repeat();
    expect(result).toMatchObject({ total: String(LINES - 2), deliveryFee: '12', deliveryMessage: null });
    expect(result.lines.at(-1)).toMatchObject({ error: 'INSUFFICIENT_FUNDS' });
  });

  test('says so if it can no longer ship, and leaves its pieces in the warehouse', async () => {
    const { buyer, repeat } = await cutShort();
    const { available } = await buyer.wallet('CNY');
    const bid = { ...known(lines[0]), price: '0.5', amount: String(2 * Number(available)) };
    await buyer.api.addOrder({ ...bid, direction: 'BUY', type: 'LIMIT_PRICE' });
    expect(await repeat()).toMatchObject({
      shipmentId: null,
      deliveryMessage: expect.stringContaining('12'),
    });
    await buyer.api.cancelAllOrders({});
  });

  test('of few lines but too many fills runs in slices too', async () => {
    const pieces = LIMITS.purchaseFills / 2 + 1;
    const deepBook = async () => {
      const { mpn, symbol } = await offerLots(exchange, seller, ['2501', '9', 1]);
      await seller.stock(mpn, String(pieces), '2502');
      const small = { symbol, price: '1', amount: '1' };
      await Promise.all(Array.from({ length: pieces }, () => ask(exchange, seller, small)));
      return { ...small, amount: String(pieces) };
    };
    const deep = [await deepBook(), await deepBook()];
    const buyer = await addBuyer(exchange);
    await expectRefusal(buyer.purchase(deep, { allOrNothing: true }), 'OUT_OF_LIMITS');
    const { result, commits } = await commitsOf(exchange, () => buyer.purchase(deep));
    expect(commits.map(({ trades }) => trades.length)).toEqual([pieces, pieces]);
    expect(result.lines).toMatchObject(deep.map(() => ({ lots: [{ quantity: String(pieces) }] })));
  });

  test('whose refused lines each walk a deep book runs in slices too', async () => {
    const { mpn, symbol } = await offerLots(exchange, seller, ['1001', '9', 1]);
    await seller.stock(mpn, '200', '1002');
    const small = { symbol, price: '1', amount: '1' };
    await Promise.all(Array.from({ length: 200 }, () => ask(exchange, seller, small)));
    await exchange.api.sandboxUpdateMarket({ symbol, minAmount: '2' });
    const refused = Array.from({ length: 120 }, (_, index) => ({
      ...small,
      minDateCode: `${20 + (index % 10)}${10 + Math.floor(index / 10)}`,
    }));
    const buyer = await addBuyer(exchange);
    const { result, commits } = await commitsOf(exchange, () => buyer.purchase(refused));
    expect(commits).toHaveLength(2);
    expect(result.lines).toMatchObject(refused.map(() => ({ error: 'OUT_OF_LIMITS' })));
  });

  test('of more parts than a parcel holds is refused delivery before it begins', async () => {
    const more = Array.from({ length: LIMITS.shipmentParts + 1 - LINES }, (_, index) => `X${index}-B/CNY`);
    const buyer = await addBuyer(exchange);
    const all = [...lines, ...more.map((symbol) => ({ symbol, amount: '1', price: '1' }))];
    const { fields } = await expectRefusal(buyer.purchase(all, { delivery: buyer.delivery }), 'VALIDATION');
    expect(Object.keys(fields)).toEqual(['delivery']);
  });
});
