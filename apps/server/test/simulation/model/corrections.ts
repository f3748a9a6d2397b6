import { isDeepStrictEqual } from 'node:util';
import { formatUnits, type LotField } from '@partbook/contracts';
import type {
  BinDifferences,
  ConfirmedChange,
  Difference,
} from '../../../src/core/corrections/correct-pieces';
import { signOff } from './approvals';
import { addShare, ageOf, remove, sum, type Books, type Rules } from './books';
import type { Lot } from './records';
import { afterFinding, heldOf, plansOf } from './correction-plans';

const lotOf = (books: Books, lotId: number) => books.lots.find(({ id }) => id === lotId) as Lot;

export const gradeOf = (unit: string) => (unit.endsWith('-A') ? 'A' : 'B');

export function textOf(books: Books, lot: Lot, field: LotField) {
  if (field === 'storageFeePerDay') return formatUnits(lot.dailyRate, books.asset('CNY').decimals);
  return String(lot[field as 'dateCode' | 'bin' | 'freeDays']);
}

function areAsSeen(books: Books, changes: ConfirmedChange[]) {
  return isDeepStrictEqual(
    plansOf(books, changes),
    changes.map(({ seen }) => seen),
  );
}

function isSignedOff(books: Books, changes: ConfirmedChange[]) {
  const shares = changes.flatMap(({ seen }) => seen.shares);
  const pieces = sum(shares.flatMap(({ lost, found }) => [BigInt(lost), BigInt(found)]));
  return pieces === 0n || signOff(books, 'WRITE_OFF', null, pieces);
}

function correct(books: Books, { lotId, otherUnit, seen: plan }: ConfirmedChange) {
  const lot = lotOf(books, lotId);
  const correction = (books.made.correction += 1);
  books.shipments = books.shipments.filter(
    ({ id }) => !plan.shipments.some((gone) => Number(gone.id) === id),
  );
  books.orders = books.orders.filter(({ id }) => !plan.asks.some((gone) => Number(gone.id) === id));
  books.losses = afterFinding(books.losses, lot.origin, plan);
  const split: Lot = { ...lot, id: books.made.lot + 1, unit: otherUnit ?? '', shares: new Map() };
  for (const { memberId: member, lost, found, regraded } of plan.shares) {
    addShare(lot, member, BigInt(found) - BigInt(lost) - BigInt(regraded));
    addShare(split, member, BigInt(regraded));
    if (lost !== '0') books.losses.push({ correction, origin: lot.origin, member, pieces: BigInt(lost) });
  }
  if (split.shares.size > 0) books.made.lot = books.lots.push(split);
}

const asChanges = <Item extends Difference>(differences: Item[]) =>
  differences.map((item) => ({ ...item, kind: 'STOCK_TAKE' as const }));

function areStillInBin(books: Books, { bin, differences }: BinDifferences) {
  return differences.every(
    ({ lotId, expected }) =>
      lotOf(books, lotId).bin === bin && heldOf(lotOf(books, lotId)) === BigInt(expected),
  );
}

export const correctionRules: Rules = {
  recountLine(books, { lineId, unit, grade, seen, ...input }) {
    const counted = BigInt(input.counted);
    const waiting = books.lines.find(({ id }) => id === lineId);
    const inspected = books.inspectedLines.find(({ id }) => id === lineId);
    const line = waiting ?? inspected;
    if (!line?.unit) return false;
    const now = { counted: String(line.counted), grade: gradeOf(line.unit), isInspected: !waiting };
    if (!isDeepStrictEqual(now, seen) || (counted === line.counted && grade === now.grade)) return false;
    if (inspected && (grade !== now.grade || counted < inspected.accepted)) return false;
    Object.assign(line, { counted, unit });
    if (waiting && counted === 0n) Object.assign(waiting, { status: 'ANNOUNCED', unit: null });
    books.made.correction += 1;
    return true;
  },

  editLot(books, { lotId, edits }) {
    const lot = lotOf(books, lotId);
    const isShipping = books.shipments.some(({ items }) => items.some((item) => item.lot === lot));
    const hasNewTerms = edits.some(({ field }) => field === 'storageFeePerDay' || field === 'freeDays');
    if (
      edits.some(({ field, before }) => textOf(books, lot, field) !== before) ||
      (hasNewTerms && isShipping)
    )
      return false;
    for (const { field, after } of edits) {
      if (field === 'storageFeePerDay') lot.dailyRate = books.read(after, 'CNY');
      else if (field !== 'freeDays') lot[field as 'dateCode' | 'bin'] = after;
      else
        Object.assign(lot, {
          freeDays: Number(after),
          firstBilledDay: lot.firstBilledDay - lot.freeDays + Number(after),
        });
    }
    for (const { items } of books.orders) {
      items.sort(
        ({ lot: one }, { lot: other }) =>
          ageOf(one.dateCode) - ageOf(other.dateCode) ||
          one.receivedTime - other.receivedTime ||
          one.id - other.id,
      );
    }
    books.made.correction += 1;
    return true;
  },

  previewCorrection: (books, change) => plansOf(books, [change]) !== null,

  correctLot(books, change) {
    if (!areAsSeen(books, [change]) || !isSignedOff(books, [change])) return false;
    correct(books, change);
    const line = books.inspectedLines.find(({ id }) => id === change.lineId);
    if (line && change.kind === 'RECOUNT') {
      const returned = line.counted - line.accepted;
      const accepted = line.accepted + BigInt(change.quantity) - BigInt(change.seen.before);
      line.accepted = accepted > 0n ? accepted : 0n;
      line.counted = line.accepted + returned;
    }
    return true;
  },

  previewStockTake: (books, count) =>
    areStillInBin(books, count) && plansOf(books, asChanges(count.differences)) !== null,

  takeStock(books, count) {
    const changes = asChanges(count.differences);
    if (!areStillInBin(books, count) || !areAsSeen(books, changes)) return false;
    if (!isSignedOff(books, changes)) return false;
    for (const change of changes) correct(books, change);
    books.made.stockTake += 1;
    return true;
  },

  compensateLosses(books, { correctionId, payments }) {
    const losses = payments.map(({ memberId, pieces }) =>
      books.losses.find(
        (loss) =>
          loss.correction === correctionId && loss.member === memberId && loss.pieces === BigInt(pieces),
      ),
    );
    if (losses.includes(undefined)) return false;
    const total = sum(payments.map(({ amount }) => books.read(amount, 'CNY')));
    if (!signOff(books, 'CLAIM', 'CNY', total)) return false;
    for (const loss of losses) remove(books.losses, loss);
    for (const { memberId, amount } of payments) books.owned.add(memberId, 'CNY', books.read(amount, 'CNY'));
    return true;
  },
};
