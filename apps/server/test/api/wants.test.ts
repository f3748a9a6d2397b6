import { randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS, LIMITS } from '@partbook/contracts';
import { beforeAll, expect, test } from 'vitest';
import { clientFor } from '../../src/testkit/clients';
import { expectRefusal, suite } from '../support/exchange';
import { freshName, useExchange } from '../support/trading';
import { addHolder } from '../support/warehouse';

const SOON = { timeout: 20_000, interval: 100 };

suite('wants', () => {
  const exchange = useExchange();
  beforeAll(() => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  async function addBuyer() {
    const member = await addHolder(exchange);
    return {
      ...member,
      want: (mpn, more = {}) => member.api.addWant({ mpn, quantity: 100, requestId: randomUUID(), ...more }),
      wants: async (query = {}) => (await member.api.wants(query)).content,
      told: async () => {
        await exchange.running().services.outbox.runDue();
        const { content } = await member.api.notifications({});
        return content.filter(({ link }) => /^\/(part|uc\/wants)/.test(link ?? ''));
      },
    };
  }

  async function offer(seller, mpn, price, { dateCode = '2430', quantity = '60', ...more } = {}) {
    const lot = await seller.stock(mpn, quantity, dateCode, more);
    await seller.sell(lot.unit, quantity, price, { lotId: lot.lotId });
    return lot;
  }

  const wanted = async (q) => (await exchange.api.wanted({ q })).content;
  const advance = (milliseconds) => exchange.api.sandboxClock({ advanceSeconds: milliseconds / 1000 });

  test('are added up by part in public, with no names, until they are withdrawn', async () => {
    const [ann, bob] = [await addBuyer(), await addBuyer()];
    const mpn = freshName('Rare-7.5_');
    const request = { requestId: 'once', manufacturer: 'TI', minDateCode: '24+', targetPrice: '9.50' };
    const first = await ann.want(mpn, request);
    expect(await ann.want(mpn, request)).toEqual(first);
    await expectRefusal(ann.want(mpn, { ...request, quantity: 7 }), 'ID_REUSED');
    await ann.want(mpn, { quantity: '20', minDateCode: '2210' });
    await bob.want(` ${mpn.toLowerCase()} `, { quantity: 5, minDateCode: '23+', targetPrice: '10' });

    const rows = await wanted(mpn.toUpperCase().replace('-', ''));
    const total = { mpn, quantity: '125', buyers: 2, targetPrice: '10', minDateCode: '2210' };
    expect(rows).toMatchObject([{ ...total, manufacturers: ['TI'], anyManufacturer: true }]);
    expect(JSON.stringify(rows)).not.toContain(ann.username);
    expect(await wanted(`ti ${mpn}`)).toEqual(rows);
    expect(await wanted('%')).toEqual([]);
    expect(await ann.wallet('CNY')).toMatchObject({ available: '10000', frozen: '0' });

    expect(await ann.wants({ mpn: first.mpn.toLowerCase() })).toContainEqual(
      expect.objectContaining({ id: first.id }),
    );
    expect(await ann.wants({ mpn: 'ANOTHER1' })).toEqual([]);
    await expectRefusal(bob.api.withdrawWant({ id: first.id }), 'NOT_FOUND');
    expect(await ann.api.withdrawWant({ id: first.id })).toMatchObject({ status: 'WITHDRAWN' });
    expect(await ann.wants({ ended: true })).toMatchObject([{ id: first.id, targetPrice: '9.5' }]);
    await exchange
      .running()
      .services.commands.send('changeAccountStatus', { memberId: Number(bob.id), suspended: true });
    await expectRefusal(bob.want(mpn), 'SUSPENDED');
    expect(await wanted(mpn)).toMatchObject([{ quantity: '20', buyers: 1, targetPrice: null }]);

    const faults = [{ mpn: '--' }, { quantity: 0 }, { minDateCode: 'new' }, { targetPrice: '0.0000001' }];
    for (const fault of faults) {
      const { fields } = await expectRefusal(ann.want(mpn, fault), 'VALIDATION');
      expect(Object.keys(fields)).toEqual(Object.keys(fault));
    }
  });

  test('tell of a fitting ask only, link to it, and shrink by what is bought', async () => {
    const [buyer, seller] = [await addBuyer(), await addHolder(exchange)];
    const mpn = freshName('LATE');
    const maker = { manufacturer: 'Texas Instruments' };
    await buyer.want(mpn.toLowerCase(), { manufacturer: 'TI', minDateCode: '24+', targetPrice: '2' });
    await offer(seller, mpn, '1', { manufacturer: 'onsemi' });
    await offer(seller, mpn, '1', { ...maker, dateCode: '2352' });
    await offer(seller, mpn, '1', { ...maker, dateCode: 'n/a' });
    await offer(seller, mpn, '2.000001', maker);
    await offer(buyer, mpn, '2', { ...maker, grade: 'A' });
    expect(await buyer.wants()).toMatchObject([{ offer: null }]);

    const { unit, lotId } = await offer(seller, mpn, '2', maker);
    await expect.poll(buyer.told, SOON).toHaveLength(1);
    const [{ offer: found }] = await buyer.wants();
    const link = `/part/${found.part.id}?quantity=60&grade=B&minDateCode=24%2B`;
    expect(await buyer.told()).toMatchObject([{ link, text: expect.stringMatching(`${mpn}.* 60.*¥2\\.00`) }]);
    expect(await buyer.mail()).toContain(exchange.url + link);

    await exchange.api.sandboxQuarantineLot({ lotId });
    expect(await buyer.wants()).toMatchObject([{ offer: null }]);
    await exchange.api.sandboxEndQuarantine({ lotId, release: true });
    await seller.api.setOffers({ requestId: randomUUID(), offers: [{ lotId, price: '2' }] });
    await expect.poll(buyer.told, SOON).toHaveLength(2);

    await buyer.buy(unit, '30', '1', { timeInForce: 'IOC' });
    await buyer.buy(unit, '60', '2', { timeInForce: 'IOC', minDateCode: '24+' });
    await expect.poll(() => wanted(mpn), SOON).toMatchObject([{ quantity: '40' }]);
    await buyer.buy(unit, '60', '3', { timeInForce: 'IOC', minDateCode: '24+' });
    await expect.poll(() => buyer.wants({ ended: true }), SOON).toMatchObject([{ status: 'BOUGHT' }]);
  });

  test("from a quote wait for new asks, replace the quote's earlier ones, and may name only a value", async () => {
    const [buyer, seller] = [await addBuyer(), await addHolder(exchange)];
    const mpn = freshName('SHORT');
    const { unit } = await offer(seller, mpn, '1');
    const capacitor = { value: '0.1uF 25V', package: 'C_0603_1608Metric', designators: 'C1', quantity: 4000 };
    const lines = [
      { mpn, quantity: 40 },
      capacitor,
      { value: 'LED red', package: 'Board-v2:0805', quantity: 9 },
    ];
    const ask = () => buyer.api.addWants({ lines, quoteId: 'board', requestId: randomUUID() });
    await ask();
    expect(await ask()).toEqual({ added: 3, leftOut: 0 });
    await buyer.buy(unit, '50', '1');
    await offer(seller, 'CL10B104KO8NNNC', '0.01', { manufacturer: 'Samsung' });
    expect(await buyer.wants({ quoteId: 'board' })).toMatchObject([
      { mpn: 'LED red 0805', offer: null },
      { mpn: '100 nF 0603 25 V', byValue: true, offer: null },
      { mpn, offer: null },
    ]);
    expect(await wanted('0.1uF 0603')).toMatchObject([{ quantity: '4000', buyers: 1 }]);

    await offer(seller, 'CC0603KRX7R9BB104', '0.02', { manufacturer: 'YAGEO' });
    await expect
      .poll(buyer.told, SOON)
      .toMatchObject([{ text: expect.stringContaining('CC0603KRX7R9BB104') }]);
    expect(await wanted(mpn)).toMatchObject([{ quantity: '40' }]);
  });

  test('take an old stop as a new ask once it is triggered', async () => {
    const [buyer, seller, other] = [await addBuyer(), await addHolder(exchange), await addHolder(exchange)];
    const mpn = freshName('STOP');
    const { unit } = await seller.stock(mpn, '100', '2430');
    await seller.sell(unit, '30', '3', { stopPrice: '1' });
    const quoted = await seller.sell(unit, '10', '2');
    await buyer.api.addWants({ lines: [{ mpn, quantity: 40 }], quoteId: 'stop', requestId: randomUUID() });
    const told = await seller.sell(unit, '10', '2.5');
    await expect.poll(buyer.told, SOON).toHaveLength(1);

    // The bid comes first, so that the cheap piece is never on offer.
    await other.buy(unit, '1', '1');
    await seller.sell(unit, '1', '1');
    for (const { orderId } of [quoted, told]) await seller.api.cancelOrder({ orderId });
    await expect
      .poll(buyer.told, SOON)
      .toContainEqual(expect.objectContaining({ text: expect.stringContaining('3.00') }));
    await buyer.buy(unit, '30', '3');
    await expect.poll(buyer.wants, SOON).toMatchObject([{ remaining: '10' }]);
  });

  test('by value can be asked for again by the names that they are shown under', async () => {
    const buyer = await addBuyer();
    const names = ['4.7 kΩ 0402 ±1% 1/16 W', '22 µF 1206 ±20% 25 V X5R', '2.2 µH 0805 1.5 A', '0 Ω 0603'];
    for (const mpn of names) expect(await buyer.want(mpn)).toMatchObject({ mpn, byValue: true });
  });

  test('show a seller what each line of a list would meet', async () => {
    const [buyer, seller] = [await addBuyer(), await addBuyer()];
    const [listed, unknown] = [freshName('LISTED'), freshName('UNKNOWN')];
    const { unit } = await offer(seller, listed, '3');
    await buyer.buy(unit, '10', '3');
    await buyer.buy(unit, '25', '2');
    await buyer.want(listed, { targetPrice: '2.5' });
    await seller.want(listed);
    await buyer.want(unknown, { manufacturer: 'ST', minDateCode: '24+' });

    const { lines } = await seller.api.checkStock({
      lines: [
        { mpn: listed.toLowerCase() },
        { mpn: unknown, manufacturer: 'STMicroelectronics', dateCode: '2401' },
        { mpn: unknown, manufacturer: 'STMicroelectronics', dateCode: '2301' },
        { mpn: unknown, manufacturer: 'GigaDevice' },
        { mpn: '' },
      ],
    });
    expect(lines[0]).toMatchObject({
      part: { mpn: listed },
      wanted: { quantity: '100', buyers: 1, targetPrice: '2.5' },
      books: [
        { grade: 'B', bestBid: '2', bidQuantity: '25', bestAsk: '3', askQuantity: '50', lastPrice: '3' },
      ],
    });
    expect(lines[1]).toMatchObject({ part: null, books: [] });
    expect(lines.map((line) => line.wanted.buyers)).toEqual([1, 1, 0, 0, 0]);
  });

  test('make one notice of many offers, which a restart neither loses nor repeats', async () => {
    const [buyer, seller] = [await addBuyer(), await addHolder(exchange)];
    const mpns = Array.from({ length: 12 }, () => freshName('MANY'));
    const lots = await Promise.all(mpns.map((mpn) => seller.stock(mpn, '10', '2430')));
    await buyer.api.addWants({ lines: mpns.map((mpn) => ({ mpn, quantity: 5 })), requestId: 'list' });
    const set = (some) =>
      seller.api.setOffers({
        requestId: randomUUID(),
        offers: some.map(({ lotId }) => ({ lotId, price: '1' })),
      });
    await set(lots.slice(2));
    await exchange.restart();
    await expect
      .poll(buyer.told, SOON)
      .toMatchObject([{ text: expect.stringMatching(/\b10\b/), link: '/uc/wants' }]);

    // The rest of the hour's notices are used up, so the next news must wait.
    const { services } = exchange.running();
    await services.database.prisma.attempt.updateMany({
      where: { key: { startsWith: 'want-notice' } },
      data: { count: LIMITS.wantNoticesAnHour },
    });
    await set(lots.slice(0, 2));
    const refused = { key: { startsWith: 'want-notice' }, count: { gt: LIMITS.wantNoticesAnHour } };
    await expect.poll(() => services.database.prisma.attempt.count({ where: refused }), SOON).toBe(1);
    expect(await buyer.told()).toHaveLength(1);
    await exchange.restart();
    await advance(HOUR_MS);
    const counts = async () => (await buyer.told()).map(({ text }) => text.match(/\d+/)[0]);
    await expect.poll(counts, SOON).toEqual(['2', '10']);
  });

  test('have a limit for each member, and expire', async () => {
    const buyer = await addBuyer();
    const lines = Array.from({ length: LIMITS.openWants + 2 }, (_, index) => ({
      mpn: `CAP${index}`,
      quantity: 1,
    }));
    const request = { lines, requestId: 'long' };
    expect(await buyer.api.addWants(request)).toEqual({ added: LIMITS.openWants, leftOut: 2 });
    expect(await buyer.api.addWants(request)).toEqual({ added: LIMITS.openWants, leftOut: 2 });
    await expectRefusal(buyer.want('ONE-MORE'), 'OUT_OF_LIMITS');
    const page = await exchange.api.wanted({ q: 'cap', pageNo: 2, pageSize: 3 });
    expect(page).toMatchObject({ totalElements: LIMITS.openWants, pageNo: 2, pageSize: 3 });
    expect(page.content.map(({ mpn }) => mpn)).toEqual(['CAP996', 'CAP995', 'CAP994']);

    await advance(LIMITS.wantDays * DAY_MS);
    expect(await wanted('')).toEqual([]);
    const { services } = exchange.running();
    const api = clientFor(exchange.url, await services.sessions.open(Number(buyer.id)));
    expect((await api.wants({ ended: true })).content[0]).toMatchObject({ status: 'EXPIRED' });
    await api.addWant({ mpn: 'ONE-MORE', quantity: 1, requestId: 'later' });
    expect(await api.withdrawAllWants({})).toEqual({ withdrawn: 1 });
  });
});
