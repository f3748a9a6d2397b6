import type { LotChange } from '../../../src/core/corrections/plan';
import type { Books } from '../model/books';
import type { Lot } from '../model/records';
import { heldOf, plansOf } from '../model/correction-plans';
import { gradeOf, textOf } from '../model/corrections';
import { PACK_SIZE } from '../model/warehouse';
import { BINS, PARTS, type Dice, type Moves } from './dice';

const decision = { operator: 'first', reason: 'Simulated' };

const NEW_TEXTS = {
  dateCode: ['2312', '24+', '2508'],
  bin: BINS,
  storageFeePerDay: ['0', '0.01'],
  freeDays: ['0', '2', '40'],
};

/** Mostly one that several members hold, or that has an ask or a shipment to uncover. */
function aLot(dice: Dice, books: Books, among = books.lots) {
  const committed = (dice.chance(50) ? books.shipments : books.orders).flatMap(({ items }) =>
    items.map(({ lot }) => lot),
  );
  const busy = among.filter((lot) => (dice.chance(50) ? lot.shares.size > 1 : committed.includes(lot)));
  return (dice.chance(75) && dice.any(busy)) || dice.any(among);
}

function changeOf(dice: Dice, lot: Lot, kind: LotChange['kind']): LotChange {
  const held = Number(heldOf(lot));
  const pieces = dice.between(0, kind === 'RECOUNT' || kind === 'STOCK_TAKE' ? held + 30 : held + 1);
  const quantity = String(dice.chance(kind === 'REGRADE' ? 85 : 40) ? pieces - (pieces % PACK_SIZE) : pieces);
  const otherUnit = PARTS.find((unit) => unit !== lot.unit) ?? null;
  return { lotId: lot.id, kind, quantity, grade: gradeOf(lot.unit), otherUnit, packSize: null };
}

function aChange(dice: Dice, books: Books) {
  const lot = aLot(dice, books);
  return lot && changeOf(dice, lot, dice.pick(['RECOUNT', 'RECOUNT', 'WRITE_OFF', 'REGRADE'] as const));
}

function aCount(dice: Dice, books: Books) {
  const bin = dice.pick(BINS);
  const shelved = books.lots.filter((lot) => lot.bin === bin);
  const lots = [aLot(dice, books, shelved), dice.any(shelved)].filter((lot) => lot !== undefined);
  const differences = lots.map((lot) => ({
    ...changeOf(dice, lot, 'STOCK_TAKE'),
    expected: String(heldOf(lot)),
  }));
  return { bin, differences };
}

export const correctionMoves: Moves = {
  recountLine: [
    2,
    (dice, books) => {
      const isInspected = dice.chance(40);
      const line = dice.any<{ id: number; unit: string | null; counted: bigint }>(
        isInspected ? books.inspectedLines : books.lines,
      );
      if (!line?.unit) return undefined;
      const unit = dice.chance(25) ? dice.pick(PARTS) : line.unit;
      const seen = { counted: String(line.counted), grade: gradeOf(line.unit), isInspected } as const;
      return {
        ...decision,
        lineId: line.id,
        unit,
        grade: gradeOf(unit),
        counted: String(10 * dice.between(0, 9)),
        seen,
      };
    },
  ],
  editLot: [
    2,
    (dice, books) => {
      const lot = aLot(dice, books);
      const field = dice.pick(Object.keys(NEW_TEXTS) as (keyof typeof NEW_TEXTS)[]);
      return (
        lot && {
          ...decision,
          lotId: lot.id,
          edits: [{ field, before: textOf(books, lot, field), after: dice.pick(NEW_TEXTS[field]) }],
        }
      );
    },
  ],
  previewCorrection: [1, aChange],
  correctLot: [
    7,
    (dice, books) => {
      const change = aChange(dice, books);
      const [seen] = (change && plansOf(books, [change])) ?? [];
      const lineId = books.inspectedLines.find(({ lot }) => lot === change?.lotId)?.id ?? null;
      return change && seen && { ...decision, ...change, seen, lineId };
    },
  ],
  previewStockTake: [1, aCount],
  takeStock: [
    1,
    (dice, books) => {
      const { bin, differences } = aCount(dice, books);
      const plans = plansOf(books, differences);
      if (!plans) return undefined;
      const confirmed = differences.flatMap((difference, index) =>
        plans[index] ? { ...difference, seen: plans[index] } : [],
      );
      return { ...decision, bin, differences: confirmed, lotsCounted: 3 };
    },
  ],
  compensateLosses: [
    1,
    (dice, books) => {
      const correctionId = dice.any(books.losses)?.correction;
      if (!correctionId) return undefined;
      const payments = books.losses
        .filter(({ correction }) => correction === correctionId)
        .map(({ member, pieces }) => ({
          memberId: member,
          pieces: String(pieces),
          amount: dice.cents(1, 500),
        }));
      return { operator: 'first', correctionId, payments };
    },
  ],
};
