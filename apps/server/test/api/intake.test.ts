import { lotNumber } from '@partbook/contracts';
import { beforeAll, expect, test } from 'vitest';
import { addOperator, expectConsoleRefusal } from '../support/console';
import type { ConsoleClient } from '../support/console-client';
import { suite } from '../support/exchange';
import { useExchange } from '../support/trading';
import { addHolder, known } from '../support/warehouse';

const reel = (mpn: string, quantity: number, dateCode: string, lotCode: string) =>
  `[)>\u001e06\u001d1P${mpn}\u001dQ${quantity}\u001d9D${dateCode}\u001d1T${lotCode}\u001e\u0004`;

const line = (mpn: string, quantity: string, more: object = {}) =>
  ({ mpn, manufacturer: 'Acme', grade: 'B', quantity, dateCode: '2412', ...more }) as const;

suite('the warehouse at speed', () => {
  const exchange = useExchange();
  let seller: Awaited<ReturnType<typeof addHolder>>;
  let desk: ConsoleClient['warehouse'];
  let colleague: ConsoleClient['warehouse'];

  beforeAll(async () => {
    await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
    seller = await addHolder(exchange);
    desk = (await addOperator(exchange, 'keeper')).warehouse;
    colleague = (await addOperator(exchange)).warehouse;
  });

  const linesOf = async (id: string) => (await desk.consignments.lines.query({ id, pageSize: 50 })).content;

  async function scan(id: string, text: string, by = desk, lineId?: string) {
    const result = await by.consignments.scan.mutate({ id, text, lineId });
    return result.kind === 'LINE' ? result : expect.unreachable();
  }

  test('two operators who take one consignment in at once take each of its lines once, and no others', async () => {
    const lines = Array.from({ length: 27 }, (_, index) =>
      line(`WHOLE${index % 3}`, '100', { price: '2', packaging: 'Tube' }),
    );
    const { id } = await seller.consign(...lines);
    const bystander = await seller.consign(line('WHOLE0', '100'));
    await expectConsoleRefusal(desk.consignments.approve.mutate({ id, confirmedLines: 26 }), 'CONFLICT');
    for (const step of ['approve', 'count', 'accept'] as const) {
      const results = await Promise.all(
        [desk, colleague].map(({ consignments }) => consignments[step].mutate({ id, confirmedLines: 27 })),
      );
      expect(results.reduce((sum, { done }) => sum + done, 0)).toBe(27);
      expect(results.flatMap(({ left }) => left)).toEqual([]);
    }
    expect(await linesOf(bystander.id)).toMatchObject([{ status: 'PROPOSED' }]);
    const lots = await seller.api.lots({ unit: 'WHOLE0-B' });
    expect(lots.map(({ quantity, offered, packaging }) => [quantity, offered, packaging])).toEqual(
      Array(9).fill(['100', '100', 'Tube']),
    );
    expect((await desk.lots.labels.query({ of: { consignmentId: id } })).content).toHaveLength(27);
  });

  test('only the lines that differ are changed, and those that cannot be taken are named', async () => {
    const { id } = await seller.consign(
      line('SHORT', '100'),
      line('ABSENT', '100'),
      line('BENT', '100'),
      line('UNDATED', '100', { dateCode: '' }),
      line('SEALED', '3000', { grade: 'A' }),
    );
    await desk.consignments.approve.mutate({ id, confirmedLines: 5 });
    const [short, absent, bent] = (await linesOf(id)).map((found) => ({ lineId: found.id, revision: 0 }));
    const { note, count, accept, preview } = desk.consignments;
    await note.mutate({ ...known(short), finding: { counted: '90', bin: 'Z-9' } });
    await expectConsoleRefusal(note.mutate({ ...known(short), finding: { counted: '80' } }), 'CONFLICT');
    await note.mutate({ ...known(absent), finding: { counted: '0' } });
    await expectConsoleRefusal(note.mutate({ ...known(bent), finding: { accepted: '70' } }), 'VALIDATION');
    await note.mutate({ ...known(bent), finding: { accepted: '70', reason: 'Bent leads' } });

    expect(await preview.query({ id, status: 'ANNOUNCED' })).toEqual({
      lines: 4,
      pieces: '3290',
      differing: 2,
      unchecked: 2,
      assumedPacks: 1,
      undated: 1,
    });
    await expectConsoleRefusal(count.mutate({ id, confirmedLines: 4, confirmedPieces: '3300' }), 'CONFLICT');
    await count.mutate({ id, confirmedLines: 4, confirmedPieces: '3290' });
    expect(await accept.mutate({ id, confirmedLines: 4, bin: 'A-1' })).toMatchObject({
      done: 3,
      left: [{ mpn: 'UNDATED', why: { key: 'dateCodeMissing' } }],
    });
    expect((await linesOf(id)).map(({ status, counted, accepted }) => [status, counted, accepted])).toEqual([
      ['INSPECTED', '90', '90'],
      ['ANNOUNCED', '0', '0'],
      ['INSPECTED', '100', '70'],
      ['RECEIVED', '100', '0'],
      ['INSPECTED', '3000', '3000'],
    ]);
    const labels = (await desk.lots.labels.query({ of: { consignmentId: id } })).content;
    expect(labels.map(({ bin }) => bin)).toEqual(['Z-9', 'A-1', 'A-1']);
  });

  test('scanned reels add up on their line, and a recall finds them by part of a lot code', async () => {
    const { id, number } = await seller.consign(
      line('REELED', '5000', { grade: 'A' }),
      line('BAGGED', '50'),
      line('UNSEEN', '5'),
    );
    await Promise.all([
      scan(id, reel('REELED', 2500, '2412', 'Kx771')),
      scan(id, reel('REELED', 2500, '2412', 'Kx772'), colleague),
    ]);
    const third = await scan(id, reel('REELED', 2500, '2350', 'Kx773'));
    expect(third.warnings).toEqual(['MORE_THAN_ANNOUNCED', 'MIXED_DATE_CODES']);
    expect(third.line.finding).toMatchObject({ counted: '7500', dateCode: '2350' });
    await desk.consignments.note.mutate({
      lineId: third.line.id,
      revision: third.line.revision,
      finding: third.before,
    });

    const bag = await scan(id, 'bagged');
    expect((await scan(id, 'Q48', desk, bag.line.id)).line.finding.counted).toBe('48');
    const stranger = await expectConsoleRefusal(scan(id, reel('OTHER', 1, '2412', 'K')), 'NOT_FOUND');
    expect(stranger.message).toBe(`OTHER is not in consignment ${number}`);

    await desk.consignments.approve.mutate({ id, confirmedLines: 3 });
    await desk.consignments.count.mutate({ id, scope: 'CHECKED', confirmedLines: 2 });
    await desk.consignments.accept.mutate({ id, confirmedLines: 2 });
    expect(await linesOf(id)).toMatchObject([
      { accepted: '5000', steps: { A: '2500' } },
      { accepted: '48' },
      { status: 'ANNOUNCED' },
    ]);
    expect((await desk.lots.list.query({ search: 'kX772' })).content).toMatchObject([
      { unit: 'REELED-A', dateCode: '2412' },
    ]);
    expect((await desk.lots.list.query({ search: 'kx773' })).content).toEqual([]);
  });

  test('picking goes in bin order, refuses the wrong lot, and ends only when every lot is scanned', async () => {
    const far = await seller.stock('PICKED', '10', '2301', { bin: 'Row-10' });
    const near = await seller.stock('PICKED', '10', '2302', { bin: 'row-2' });
    const wrong = await seller.stock('PICKED', '10', '2501', { bin: 'ROW-1' });
    const { id } = await seller.ship({ [far.unit]: '20' });
    const pick = ({ lotId }: { lotId: string }, by = desk) =>
      by.shipments.scan.mutate({ id, text: lotNumber(lotId) });
    await expectConsoleRefusal(pick(near), 'CONFLICT');
    await desk.shipments.review.mutate({ id, approve: true });
    expect((await desk.shipments.read.query({ id })).items.map(({ lotId }) => lotId)).toEqual([
      near.lotId,
      far.lotId,
    ]);

    expect(await pick(near)).toMatchObject({ pickedBefore: null });
    expect(await pick(near, colleague)).toMatchObject({ pickedBefore: 'keeper' });
    const refusal = await expectConsoleRefusal(pick(wrong), 'VALIDATION');
    expect(refusal.message).toContain(`Put ${lotNumber(wrong.lotId)} back and take ${lotNumber(far.lotId)}`);
    const tracking = { id, carrier: 'Post', trackingNumber: 'SF12ab34' };
    await expectConsoleRefusal(desk.shipments.send.mutate(tracking), 'OUT_OF_LIMITS');
    await pick(far, colleague);
    await desk.shipments.send.mutate(tracking);

    expect((await desk.shipments.list.query({ queue: 'ALL', search: '2AB3' })).content).toMatchObject([
      { id },
    ]);
    expect((await desk.lots.list.query({ search: 'oW-1' })).totalElements).toBe(2);
  });
});
