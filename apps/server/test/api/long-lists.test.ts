import { randomUUID } from 'node:crypto';
import { DAY_MS, LIMITS, lotDetailsSchema } from '@partbook/contracts';
import { beforeAll, expect, test } from 'vitest';
import { importParts } from '../../src/modules/parts/catalogue/import/import-parts';
import { termsFor } from '../../src/modules/parts/warehouse/lots';
import { placeOrder } from '../../src/modules/trading/orders/trading';
import { expectRefusal, suite } from '../support/exchange';
import { offerPart } from '../support/parts';
import { freshMarket, useExchange } from '../support/trading';
import { addHolder, deliver } from '../support/warehouse';

/** More rows than one query reads. */
const MANY = 620;

const range = (length: number) => Array.from({ length }, (_, index) => index);
const linesOf = (count: number) =>
  range(count).map((n) => ({ mpn: `L${n}`, manufacturer: 'Acme', grade: 'B' as const, quantity: '10' }));

suite('lists that are read and sent in pieces', () => {
  const exchange = useExchange({ limits: true });
  const services = () => exchange.running().services;
  const publicRead = async (path: string) => (await fetch(`${exchange.url}/api/v3/${path}`)).json();
  beforeAll(() => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  test('a consignment is whole in its records, and has a summary and pages of lines', async () => {
    const [holder, stranger] = [await addHolder(exchange), await addHolder(exchange)];
    const large = await holder.consign(...linesOf(MANY));
    const small = await holder.consign(...linesOf(2));
    const { id } = large;
    expect(large.lines.map(({ mpn }) => mpn)).toEqual(linesOf(MANY).map(({ mpn }) => mpn));
    expect((await holder.api.consignments()).content).toEqual([small, large]);
    expect(await holder.api.consignment({ id })).toEqual(large);
    expect(await holder.api.consignmentLines({ id, pageNo: 7, pageSize: 100 })).toMatchObject({
      content: large.lines.slice(600),
      totalElements: MANY,
    });

    await exchange.api.sandboxReceive({ lineId: large.lines[0].id });
    await holder.api.cancelConsignment({ id });
    const { content } = await holder.api.consignmentSummaries();
    expect(content.map(({ number, lineCounts }) => [number, lineCounts])).toEqual([
      [small.number, { PROPOSED: 2 }],
      [large.number, { RECEIVED: 1, CANCELED: MANY - 1 }],
    ]);
    expect((await stranger.api.consignmentSummaries()).content).toEqual([]);
    await expectRefusal(stranger.api.consignment({ id }), 'NOT_FOUND');
    await expectRefusal(stranger.api.consignmentLines({ id }), 'NOT_FOUND');
  });

  test('a long list is refused by its faulty lines, its length or its other fields', async () => {
    const { api } = await addHolder(exchange);
    const faultsOf = async (lines: object[], requestId: string = randomUUID()) =>
      Object.keys((await expectRefusal(api.consign({ lines, requestId }), 'VALIDATION')).fields);

    expect(await faultsOf([...linesOf(300), { ...linesOf(1)[0], grade: 'Z' }])).toEqual(['lines.300.grade']);
    expect(await faultsOf(linesOf(LIMITS.tableLines + 1))).toEqual(['lines']);
    expect(await faultsOf(linesOf(300), '')).toEqual(['requestId']);
    expect(await faultsOf(range(100_000).map(() => []))).toHaveLength(100);
  });

  test('many lots are each listed once, for their holder, their part and their shipment', async () => {
    const holder = await addHolder(exchange);
    const { unit } = await holder.stock('MANY-LOTS', '1', '2452');
    const other = await holder.stock('ONE-LOT', '1', '2501');
    const dateCodeOf = (n: number) => `24${String(51 - (n % 50)).padStart(2, '0')}`;
    const lot = { memberId: Number(holder.id), unit, grade: 'B', quantity: '1' } as const;
    const terms = await termsFor(services(), lotDetailsSchema.parse({ dateCode: '2401' }));
    await Promise.all(
      range(MANY).map((n) =>
        services().commands.send('stockLot', { ...lot, terms: { ...terms, dateCode: dateCodeOf(n) } }),
      ),
    );

    const dateCodes = [...range(MANY).map(dateCodeOf).sort(), '2452'];
    const lots = await holder.api.lots();
    expect(lots.map(({ dateCode }) => dateCode)).toEqual([...dateCodes, '2501']);
    expect(new Set(lots.map(({ lotId }) => lotId)).size).toBe(MANY + 2);
    expect(await holder.api.lots({ units: `${other.unit},ABSENT-B` })).toEqual(lots.slice(-1));
    const { orderId } = await holder.sell(unit, String(MANY + 1), '1');
    const offered = new Set(dateCodes.slice(0, LIMITS.listedOffers));
    expect(await exchange.api.asset({ unit })).toMatchObject({ dateCodes: [...offered] });
    await holder.api.cancelOrder({ orderId });

    await deliver(exchange, await holder.ship({ [unit]: String(MANY + 1) }));
    expect((await holder.api.shipments()).content[0].items).toHaveLength(MANY + 1);
  });

  test('an order lists each of many fills once, as taker and then as maker', async () => {
    const { symbol, maker, taker } = await freshMarket(exchange, { maxOpenOrders: null });
    const ask = { symbol, direction: 'SELL', type: 'LIMIT_PRICE', price: '1', amount: '0.01' } as const;
    await Promise.all(range(MANY).map(() => placeOrder(services(), Number(maker.id), ask)));
    const bid = await taker.buy('10', '1');
    await maker.sell('0.01', '1');

    const { detail } = await taker.detail(bid);
    expect(bid.detail).toHaveLength(MANY);
    expect(detail).toEqual([...bid.detail, expect.objectContaining({ role: 'MAKER' })]);
  });

  test('a member opens only so many markets a day, and every market is in the lists of all', async () => {
    const [{ api }, other] = [await addHolder(exchange), await addHolder(exchange)];
    const mpns = range(MANY).map((n) => `NEW${1000 + n}`);
    await importParts(
      services(),
      mpns.toReversed().map((mpn) => ({ mpn, manufacturer: 'Acme' })),
    );
    const { symbol, seller } = await offerPart(exchange, { mpn: 'TRADED' }, ['1', 9]);
    for (const amount of ['2', '3']) await other.buy(symbol.replace('/CNY', ''), amount, '1');
    expect(await seller.api.currentOrders()).toMatchObject({ totalElements: 1 });
    await exchange.restart();

    const ids: string[] = [];
    for (const pageNo of range(7)) {
      const { content } = await api.parts({ q: 'NEW', pageNo: pageNo + 1, pageSize: 100 });
      expect(content.map(({ mpn }) => mpn)).toEqual(mpns.slice(pageNo * 100, pageNo * 100 + 100));
      ids.push(...content.map(({ id }) => id));
    }
    const open = (partId: string) => api.openPartBook({ partId, grade: 'B' });
    const results = await Promise.allSettled(ids.slice(0, LIMITS.newMarketsADay + 5).map(open));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(LIMITS.newMarketsADay);
    expect((await expectRefusal(open(ids[600]), 'RATE_LIMITED')).message).toContain('100');
    await other.api.openPartBook({ partId: ids[600], grade: 'B' });
    await open(ids[600]);

    const symbols = (await api.markets()).map((market) => market.symbol.replace('/', ''));
    const tickers = await publicRead('ticker/24hr');
    expect(symbols.length).toBeGreaterThan(LIMITS.newMarketsADay);
    expect(tickers.map((ticker) => ticker.symbol)).toEqual(symbols);
    expect((await publicRead('exchangeInfo')).symbols.map((market) => market.symbol)).toEqual(symbols);
    expect(tickers).toContainEqual(expect.objectContaining({ symbol: 'TRADED-BCNY', lastQty: '3.00000000' }));

    await exchange.api.sandboxClock({ advanceSeconds: DAY_MS / 1000 });
    expect(await open(ids[601])).toMatchObject({ grade: 'B' });
  });
});
