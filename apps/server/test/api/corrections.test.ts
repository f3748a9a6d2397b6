import { randomUUID } from 'node:crypto';
import { WITHDRAWAL_STATUS, type PieceChange } from '@partbook/contracts';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { addClaimant, trade, type Claimant } from '../support/claims';
import { addOperator, expectConsoleRefusal } from '../support/console';
import type { ConsoleClient } from '../support/console-client';
import { suite } from '../support/exchange';
import { runSql } from '../support/sql';
import { useExchange } from '../support/trading';
import { known } from '../support/warehouse';

const CORRUPTIONS = [
  [
    `UPDATE "Correction" SET "after" = '1' WHERE "kind" = 'RECOUNT'`,
    /does not agree with its members' shares/,
  ],
  [`UPDATE "CorrectionShare" SET "compensation" = '0'`, /LOSS_COMPENSATION transfers/],
  [`UPDATE "Lot" SET "bin" = 'elsewhere'`, /bin of lot \d+ is not what its last correction made it/],
] as const;

const because = (reason = 'Miscounted') => ({ reason, requestId: randomUUID() });

suite('corrections', () => {
  const exchange = useExchange();
  let consignor: Claimant;
  let large: Claimant;
  let small: Claimant;
  let desk: ConsoleClient;

  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    [consignor, large, small] = await Promise.all([
      addClaimant(exchange),
      addClaimant(exchange),
      addClaimant(exchange),
    ]);
    desk = await addOperator(exchange, 'keeper');
  });

  const planOf = async (change: PieceChange) =>
    known((await desk.corrections.preview.query(change)).plans[0]);

  async function correct(change: PieceChange) {
    return desk.corrections.correctLot.mutate({ ...change, seen: await planOf(change), ...because() });
  }

  /** The consignor keeps 100, and two buyers hold 600 and 300, for which they paid ¥2 each. */
  async function sharedLot(mpn: string, more: object = {}) {
    const lot = await consignor.stock(mpn, '1000', '2412', more);
    await trade(consignor, large, lot.unit, '600', '2');
    await trade(consignor, small, lot.unit, '300', '2');
    return lot;
  }

  const holdings = (unit: string) =>
    Promise.all(
      [consignor, large, small].map(async ({ api }) => (await api.lots({ unit }))[0]?.quantity ?? '0'),
    );

  test('1180 typed for 118 is put right before inspection, and after it', async () => {
    const line = {
      mpn: 'TYPO',
      manufacturer: 'Acme',
      grade: 'B',
      quantity: '118',
      dateCode: '2412',
    } as const;
    const { id, lines } = await consignor.consign(line, line);
    const [early = '', late = ''] = lines.map((announced) => announced.id);
    const recount = (lineId: string, isInspected: boolean, counted = '118') =>
      desk.corrections.recountLine.mutate({
        lineId,
        counted,
        grade: 'B',
        seen: { counted: '1180', grade: 'B', isInspected },
        ...because('Typo'),
      });
    for (const lineId of [early, late]) await exchange.api.sandboxReceive({ lineId, counted: '1180' });
    await exchange.api.sandboxInspect({ lineId: late, accepted: '118', reason: 'Not there' });

    await recount(early, false);
    await expectConsoleRefusal(recount(early, false), 'CONFLICT');
    await expectConsoleRefusal(recount(late, true, '117'), 'VALIDATION');
    await recount(late, true);
    expect(await consignor.wallet('TYPO-B')).toMatchObject({ available: '118', toReleased: '118' });
    expect((await desk.warehouse.consignments.lines.query({ id })).content).toMatchObject([
      { counted: '118' },
      { counted: '118', returned: '0', reason: null },
    ]);
    await expect.poll(() => consignor.mail()).toContain('1062');
  });

  test('a count that is undone takes its scans with it', async () => {
    const { consignments } = desk.warehouse;
    const { id, lines } = await consignor.consign({
      mpn: 'UNDONE',
      manufacturer: 'Acme',
      grade: 'B',
      quantity: '118',
    });
    const scan = () => consignments.scan.mutate({ id, text: '{pm:UNDONE,qty:118}' });
    await consignments.approve.mutate({ id, confirmedLines: 1 });
    await scan();
    await scan();
    await consignments.count.mutate({ id, confirmedLines: 1 });
    await desk.corrections.recountLine.mutate({
      lineId: known(lines[0]).id,
      counted: '0',
      grade: 'B',
      seen: { counted: '236', grade: 'B', isInspected: false },
      ...because('Scanned twice'),
    });
    await scan();
    await consignments.count.mutate({ id, confirmedLines: 1 });
    expect(await consignor.wallet('UNDONE-B')).toMatchObject({ toReleased: '118' });
  });

  test('a shortfall comes from the consignor and then pro rata, and found pieces go back the same way', async () => {
    const { lotId, unit } = await sharedLot('SHORT');
    const covered = await large.sell(unit, '300', '9');
    const uncovered = await large.sell(unit, '300', '9');
    const shipment = await small.ship({ [unit]: '300' });
    const change = { lotId, kind: 'RECOUNT', quantity: '600' } as const;
    const request = { ...change, seen: await planOf(change), ...because() };
    const made = await desk.corrections.correctLot.mutate(request);
    expect(await desk.corrections.correctLot.mutate(request)).toEqual(made);
    await expectConsoleRefusal(desk.corrections.correctLot.mutate({ ...request, ...because() }), 'CONFLICT');

    expect(await holdings(unit)).toEqual(['0', '400', '200']);
    expect(await large.api.orderDetail({ id: covered.orderId })).toMatchObject({ status: 'TRADING' });
    expect(await large.api.orderDetail({ id: uncovered.orderId })).toMatchObject({
      cancelReason: 'CORRECTED',
    });
    expect(await small.api.shipment({ id: shipment.id })).toMatchObject({
      status: WITHDRAWAL_STATUS.FAILED,
      failure: 'CORRECTED',
    });

    await correct({ lotId, kind: 'RECOUNT', quantity: '750' });
    expect(await holdings(unit)).toEqual(['0', '500', '250']);
    expect((await small.api.corrections({})).content).toMatchObject([
      { found: '50' },
      { lost: '100', restored: '50', reason: 'Miscounted' },
    ]);
  });

  test('grade A changes in whole packs, and a broken pack becomes grade B', async () => {
    const { lotId, unit } = await sharedLot('PACKED', { grade: 'A', amountStep: '100' });
    await expectConsoleRefusal(planOf({ lotId, kind: 'REGRADE', quantity: '150' }), 'VALIDATION');
    await correct({ lotId, kind: 'WRITE_OFF', quantity: '130' });
    expect(await holdings(unit)).toEqual(['0', '500', '300']);
    expect(await holdings('PACKED-B')).toEqual(['0', '70', '0']);

    await correct({ lotId, kind: 'REGRADE', quantity: '800' });
    const [regraded] = await small.api.lots({ unit: 'PACKED-B' });
    expect(regraded).toMatchObject({ quantity: '300', dateCode: '2412' });
    // They were bought as grade A, and can still be claimed at that price.
    const delivery = await small.receive(known(regraded), '300');
    expect(await small.api.claimAllowance(delivery)).toMatchObject({ quantity: '300' });
  });

  test('a write-off keeps showing who lost how many, and each is compensated once', async () => {
    const { lotId } = await sharedLot('FLOODED');
    await desk.warehouse.lots.quarantine.mutate({ lotId, reason: 'Flood' });
    const { id: correctionId } = await desk.warehouse.lots.writeOff.mutate({ lotId, reason: 'Flood' });
    const lossOf = async ({ username }: Claimant) =>
      (await desk.corrections.losses.query({ correctionId })).losses.find(
        (loss) => loss.username === username,
      );
    expect(await lossOf(consignor)).toMatchObject({ lost: '100', cost: null });
    expect(await lossOf(small)).toMatchObject({ lost: '300', cost: '600', isOpen: true });

    const before = Number(await small.cny());
    const payments = [{ memberId: Number(small.id), pieces: '300', amount: '600' }];
    const pay = () => desk.corrections.compensate.mutate({ correctionId, payments, requestId: randomUUID() });
    await pay();
    await expectConsoleRefusal(pay(), 'CONFLICT');
    expect(Number(await small.cny())).toBe(before + 600);
    expect(await lossOf(small)).toMatchObject({ lost: '300', compensation: '600', compensatedBy: 'keeper' });
    expect(await lossOf(large)).toMatchObject({ lost: '600', isOpen: true });
  });

  test('new codes reach holders and recipients, and members never see a bin', async () => {
    const lot = await sharedLot('RELABELLED');
    const { lotId, unit } = lot;
    await small.receive(lot, '300');
    const { details: seen } = await desk.corrections.lot.query({ lotId });
    const edit = (dateCode: string) =>
      desk.corrections.editDetails.mutate({
        lotId,
        seen,
        details: { ...seen, dateCode },
        ...because('Misread'),
      });
    await edit('2142');
    await expectConsoleRefusal(edit('2143'), 'CONFLICT');
    await desk.corrections.move.mutate({ lotId, from: '', bin: 'Secret-7', ...because('Tidied') });

    expect(await large.lots(unit)).toEqual([['2142', '600']]);
    expect((await large.api.corrections({})).content[0]).toMatchObject({
      edits: [{ field: 'dateCode', before: '2412', after: '2142' }],
    });
    expect((await desk.corrections.list.query({ lotId })).content.map(({ kind }) => kind)).toEqual([
      'MOVE',
      'DETAILS',
    ]);
    await expect.poll(() => small.mail()).toContain('2142');
  });

  test("a stock-take corrects all of a bin's differences, or none if a lot has changed since its count", async () => {
    const first = await consignor.stock('SHELVED1', '50', '2412', { bin: 'K-1' });
    const second = await consignor.stock('SHELVED2', '50', '2412', { bin: 'K-1' });
    const { stockTakes } = desk.corrections;
    async function prepare() {
      const lots = await stockTakes.bin.query({ bin: 'K-1' });
      const differences = lots.map(({ lotId, expected }) => ({ lotId, expected, counted: '45' }));
      const { plans } = await stockTakes.preview.query({ bin: 'K-1', differences });
      const confirmed = differences.map((difference, index) => ({
        ...difference,
        seen: known(plans[index]),
      }));
      return { bin: 'K-1', differences: confirmed, lotsCounted: 2, ...because('Yearly') };
    }
    const stale = await prepare();
    await consignor.receive(second, '10');
    await expectConsoleRefusal(stockTakes.record.mutate(stale), 'CONFLICT');
    expect(await consignor.lots(first.unit)).toEqual([['2412', '50']]);

    const { id: stockTakeId } = await stockTakes.record.mutate(await prepare());
    expect((await desk.corrections.list.query({ stockTakeId })).content).toMatchObject([
      { before: '40', after: '45' },
      { before: '50', after: '45' },
    ]);
  });

  test.each(CORRUPTIONS)('the audit finds %s', async (sql, problem) => {
    const { database } = exchange.running().services;
    const table = /"\w+"/.exec(sql)?.[0];
    await runSql(database, `CREATE TABLE saved AS SELECT * FROM ${table}; ${sql}`);
    onTestFinished(() =>
      runSql(database, `DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM saved; DROP TABLE saved`),
    );
    expect((await exchange.api.sandboxAudit()).problems).toContainEqual(expect.stringMatching(problem));
  });
});
