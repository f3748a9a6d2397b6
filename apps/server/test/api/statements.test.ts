import { randomUUID } from 'node:crypto';
import { createClient, DAY_MS, LIMITS } from '@partbook/contracts';
import { beforeAll, expect, onTestFinished, vi } from 'vitest';
import { addOperator } from '../support/console';
import { expectRefusal, suite, test } from '../support/exchange';
import { addBuyer } from '../support/purchases';
import { freshName, useExchange } from '../support/trading';
import { addHolder, deliver, known } from '../support/warehouse';

// The tests share one clock, which starts two hours before April in Shanghai.
suite('statements, storage charges and delivery fees', () => {
  const exchange = useExchange({ now: Date.parse('2030-03-31T22:00+08:00') });
  beforeAll(() => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  const passDays = (days: number) => exchange.api.sandboxClock({ advanceSeconds: (days * DAY_MS) / 1000 });
  const inEnglish = ({ token }: { token: string }) =>
    createClient({ baseUrl: exchange.url, getLanguage: () => 'en', getToken: () => token });
  const rowsOf = async (file: File) =>
    (await file.text())
      .replace(/["\t]/g, '')
      .trim()
      .split('\r\n')
      .map((line) => line.split(','));

  test('a month has each fill of an open order with its lots, and closes where the next one opens', async () => {
    const [seller, buyer] = [await addHolder(exchange, '100'), await addHolder(exchange, '1000')];
    const operator = await addOperator(exchange);
    const original = await operator.catalogue.settings.query();
    await operator.catalogue.saveSettings.mutate({ ...original, makerFee: '0.01', original });
    const { id } = await seller.consign(
      ...['2301', '2412'].map((dateCode) => ({
        mpn: 'SS54',
        manufacturer: 'Acme',
        grade: 'B' as const,
        quantity: '100',
        dateCode,
      })),
    );
    await exchange.api.sandboxAcceptConsignment({ id });
    const [older, newer] = await seller.api.lots({});
    const { unit } = known(older);
    await seller.sell(unit, '200', '0.5');
    await buyer.buy(unit, '120', '0.5');
    await passDays(1);
    await buyer.buy(unit, '10', '0.5');

    expect(await seller.api.statementMonths()).toMatchObject({ first: '2030-03', current: '2030-04' });
    const march = await seller.api.statement({ month: '2030-03' });
    expect(march).toMatchObject({ opening: '0', incoming: '160', outgoing: '0.6', closing: '159.4' });
    expect(await seller.api.statement({})).toMatchObject({ opening: '159.4', closing: '164.35' });
    expect(await seller.wallet('CNY')).toMatchObject({ available: '164.35' });
    expect(await seller.api.statement({ month: '2031-01' })).toMatchObject({ opening: '164.35', totals: [] });
    expect(await seller.api.statement({ month: '2029-01' })).toMatchObject({ closing: '0', totals: [] });
    await expectRefusal(seller.api.statement({ month: '2030-13' }), 'VALIDATION');

    const second = await seller.api.statementLines({ month: '2030-03', pageNo: 2, pageSize: 1 });
    const lots = [
      { lotId: older?.lotId, dateCode: '2301', quantity: '100' },
      { lotId: newer?.lotId, dateCode: '2412', quantity: '20' },
    ];
    expect(second).toMatchObject({
      totalElements: 3,
      content: [{ amount: '60', balance: '160', trade: { direction: 'SELL', price: '0.5', lots } }],
    });
    expect((await buyer.api.statementLines({})).content).toMatchObject([
      { amount: '-5', balance: '935', trade: { direction: 'BUY', amount: '10' } },
    ]);
    expect((await seller.api.statementBalances({})).content).toEqual([
      { unit: 'CNY', opening: '159.4', incoming: '5', outgoing: '0.05', closing: '164.35' },
      { unit, opening: '80', incoming: '0', outgoing: '10', closing: '70' },
    ]);

    const [, ...rows] = await rowsOf(await inEnglish(seller).exportStatement({ month: '2030-03' }));
    expect(rows.map((row) => [row[1], row[3], ...row.slice(7, 13)].join('|'))).toEqual([
      'Opening balance|||||||0',
      'Sandbox funds|||||100||100',
      'Sale|SS54|2301|100|0.5|50||150',
      'Sale|SS54|2412|20|0.5|10||160',
      'Trading fee|SS54|||||0.6|159.4',
      'Closing balance|||||||159.4',
    ]);
    const balances = await rowsOf(await seller.api.exportStatementBalances({}));
    expect(balances[2]).toEqual([unit, 'SS54', 'Acme', 'B', '80', '0', '10', '70']);
  });

  test('each storage payment leads to its days, lots and rates, also those that went into arrears', async () => {
    const [holder, buyer] = [await addHolder(exchange, '4'), await addHolder(exchange)];
    const cheap = await holder.stock(freshName('X'), '100', '2412', { storageFeePerDay: '0.01' });
    const dear = await holder.stock(freshName('X'), '100', '2412', { storageFeePerDay: '0.02' });
    for (let day = 0; day < 3; day += 1) await passDays(1);

    const owing = await holder.api.storageBills({});
    expect(owing).toMatchObject({ amount: '9', unpaid: '5' });
    expect(owing.content.map(({ id, amount, arrears, unpaid }) => [id, amount, arrears, unpaid])).toEqual([
      ['2030-04-03', '3', '3', '3'],
      ['2030-04-02', '3', '2', '2'],
      ['2030-04-01', '3', '0', '0'],
    ]);
    expect((await holder.api.storageLines({ bill: '2030-04-03' })).content).toMatchObject([
      { lotId: cheap.lotId, days: 1, pieces: '100', rate: '0.01', amount: '1' },
      { lotId: dear.lotId, days: 1, pieces: '100', rate: '0.02', amount: '2' },
    ]);

    await holder.sell(dear.unit, '50', '1');
    await buyer.buy(dear.unit, '50', '1');
    await passDays(1);
    const { content: records } = await holder.api.financeRecords({ kind: 'STORAGE_FEE' });
    expect(records.map(({ amount }) => amount)).toEqual(['-2', '-5', '-1', '-3']);
    const paidLate = await holder.api.storageBills({ recordId: known(records[1]).id });
    expect(paidLate.content).toMatchObject([
      { id: '2030-04-03', arrears: '3', unpaid: '0' },
      { id: '2030-04-02', arrears: '2', unpaid: '0' },
    ]);
    expect((await buyer.api.storageBills({ recordId: known(records[1]).id })).content).toEqual([]);

    const rows = await rowsOf(await inEnglish(holder).exportStorage({}));
    expect(rows.slice(1, 4).map((row) => row.slice(4, 11).join('|'))).toEqual([
      `${cheap.lotId}|2030-04-01|2030-04-04|4|100|0.01|4`,
      `${dear.lotId}|2030-04-01|2030-04-03|3|100|0.02|6`,
      `${dear.lotId}|2030-04-04|2030-04-04|1|50|0.02|1`,
    ]);
    expect(rows).toContainEqual(['Total', '11']);
  });

  test('the days of a cancelled delivery are a bill of their own', async () => {
    const holder = await addHolder(exchange);
    const { unit } = await holder.stock(freshName('X'), '100', '2412', { storageFeePerDay: '0.01' });
    const { id, number } = await holder.ship({ [unit]: '40' });
    await passDays(2);
    await holder.api.cancelShipment({ id });
    const bills = await holder.api.storageBills({});
    expect(bills).toMatchObject({ amount: '2', unpaid: '0' });
    expect(bills.content[0]).toMatchObject({ id: number, amount: '0.8', arrears: '0' });
    expect((await holder.api.storageLines({ bill: number })).content).toMatchObject([
      { days: 2, pieces: '40' },
    ]);
  });

  test('a delivery pays for each lot that is picked, and never more than was agreed', async () => {
    await exchange.api.sandboxWarehouseTerms({ deliveryFee: '10', deliveryFeePerLot: '0.5' });
    const [holder, buyer] = [await addHolder(exchange, '100'), await addBuyer(exchange, '100')];
    const mpn = freshName('X');
    const { unit, symbol } = await holder.stock(mpn, '10', '2301');
    for (const dateCode of ['2302', '2303']) await holder.stock(mpn, '10', dateCode);

    await expectRefusal(holder.ship({ [unit]: '15' }, { fee: '10.5' }), 'CONFLICT');
    const shipment = await holder.ship({ [unit]: '15' }, { fee: '11' });
    await deliver(exchange, shipment);
    expect(await holder.wallet('CNY')).toMatchObject({ available: '89', frozen: '0' });

    await holder.sell(unit, '15', '1');
    const delivery = { ...buyer.delivery, fee: '11' };
    const purchase = await buyer.purchase([{ symbol, amount: '15', price: '1' }], { delivery });
    expect(purchase).toMatchObject({ total: '15', deliveryFee: '11', deliveryMessage: null });
  });

  test('more parts than a parcel holds go as several, all or none, and once', async () => {
    const limit = vi.spyOn(LIMITS, 'shipmentParts', 'get').mockReturnValue(2 as never);
    onTestFinished(() => limit.mockRestore());
    await exchange.api.sandboxWarehouseTerms({ deliveryFee: '10', deliveryFeePerLot: '1' });
    const holder = await addHolder(exchange, '100');
    const pieces: Record<string, string> = {};
    for (let part = 0; part < 5; part += 1)
      pieces[(await holder.stock(freshName('X'), '5', '2412')).unit] = '5';

    const last = known(Object.keys(pieces).at(-1));
    await expectRefusal(holder.ship({ ...pieces, [last]: '6' }), 'INSUFFICIENT_FUNDS');
    await expectRefusal(holder.ship(pieces, { fee: '34' }), 'CONFLICT');
    expect((await holder.api.shipments({})).content).toEqual([]);

    const request = { fee: '35', requestId: randomUUID() };
    const { parcels, refusal } = await holder.ship(pieces, request);
    expect([parcels.length, refusal]).toEqual([3, null]);
    expect((await holder.ship(pieces, request)).parcels).toEqual(parcels);
    expect(await holder.wallet('CNY')).toMatchObject({ available: '65', frozen: '35' });
  });

  test("a new part's market starts with the operator's minimum order value", async () => {
    const [seller, buyer] = [await addHolder(exchange), await addHolder(exchange)];
    const operator = await addOperator(exchange);
    const original = await operator.catalogue.settings.query();
    await operator.catalogue.saveSettings.mutate({ ...original, minTurnover: '5', original });
    const line = {
      mpn: '1N4148W',
      manufacturer: 'Acme',
      grade: 'B',
      quantity: '1000',
      dateCode: '2412',
    } as const;
    await exchange.api.sandboxAcceptConsignment(await seller.consign({ ...line, price: '0.045' }));
    const { unit } = known((await seller.api.lots({}))[0]);
    await expectRefusal(buyer.buy(unit, '1', '0.045'), 'OUT_OF_LIMITS');
    await buyer.buy(unit, '112', '0.045');
    expect(await buyer.wallet(unit)).toMatchObject({ available: '112' });
  });
});
