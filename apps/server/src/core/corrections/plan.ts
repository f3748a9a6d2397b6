import type { CorrectionKind, CorrectionPlan, Grade } from '@partbook/contracts';
import { originOf, piecesIn, stillLost } from '../inventory/corrections';
import { holdersOf } from '../inventory/holdings';
import type { HoldingRecord, LotRecord } from '../inventory/records';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { partSymbol } from '../warehouse/lots';
import { giveToLosers, takeFromHolders, totalPortion, type Portions } from './apportion';
import { findLot } from './find-lot';
import { openLosses } from './losses';
import { findUncovered, type Shrinking } from './uncovered';

/** A change of one lot's pieces. */
export interface LotChange {
  lotId: number;
  kind: Extract<CorrectionKind, 'RECOUNT' | 'STOCK_TAKE' | 'WRITE_OFF' | 'REGRADE'>;
  /** What is really there for a count, and otherwise the pieces to write off or regrade. */
  quantity: string;
  /** The lot's. It never changes, so the caller may read it. */
  grade: Grade;
  /** The same part in the other grade. Null while that has no market. */
  otherUnit: string | null;
  /** The size of a grade A pack, for as long as grade A has no market. */
  packSize: string | null;
}

export interface Planned {
  lot: LotRecord;
  change: LotChange;
  plan: CorrectionPlan;
}

type Effect = Partial<Record<'lost' | 'found' | 'regraded', Portions>>;

/** By family: the pieces that each member has lost, less what the plans so far give back. */
type Owed = Map<number, Portions>;

/** What these changes, each of another lot, would do. It changes nothing. */
export function planChanges(context: CommandContext, changes: LotChange[]): Outcome<Planned[]> {
  const planned: Planned[] = [];
  const owed: Owed = new Map();
  for (const change of changes) {
    const { lotId } = change;
    const found = findLot(context, lotId);
    if (!found.ok) return found;
    const lot = found.value;
    if (lot.status === 'WRITTEN_OFF')
      return refuse('CONFLICT', { key: 'lotIsWrittenOff', values: { lotId } });
    if (planned.some((earlier) => earlier.lot === lot))
      return refuseField('differences', { key: 'lotNamedTwice', values: { lotId } });

    const holders = holdersOf(context.state.warehouse, lot);
    const held: Portions = new Map(holders.map(({ memberId, quantity }) => [memberId, quantity]));
    const effect =
      change.kind === 'REGRADE'
        ? planRegrade(context.state, lot, change, held)
        : planCount(context, lot, change, held, owed);
    if (!effect.ok) return effect;
    planned.push({ lot, change, plan: describe(context.state, lot, holders, effect.value) });
  }
  return accept(planned);
}

function stepOf(state: ExchangeState, unit: string | null): bigint | undefined {
  return unit === null ? undefined : state.markets.get(partSymbol(state, unit))?.rules.amountStep;
}

function checkTaken(pieces: bigint, held: bigint): Refusal | null {
  if (pieces === 0n) return refuseField('quantity', { key: 'positive' });
  return pieces > held
    ? refuseField('quantity', { key: 'moreThanHeld', values: { limit: String(held) } })
    : null;
}

function planCount(
  context: CommandContext,
  lot: LotRecord,
  { kind, quantity, grade }: LotChange,
  held: Portions,
  owed: Owed,
): Outcome<Effect> {
  const [pieces, before] = [BigInt(quantity), piecesIn(lot)];
  const refusal = kind === 'WRITE_OFF' ? checkTaken(pieces, before) : null;
  if (refusal) return refusal;
  const shortfall = kind === 'WRITE_OFF' ? pieces : before - pieces;
  if (shortfall === 0n) return refuseField('quantity', { key: 'nothingToCorrect' });
  const packSize = grade === 'A' ? (stepOf(context.state, lot.unit) ?? 1n) : 1n;

  if (shortfall > 0n) {
    const lost = takeFromHolders(shortfall, held, lot.consignorId, packSize);
    return accept({ lost, regraded: brokenPacks(held, lost, -1n, packSize) });
  }
  const losses = lossesOf(context, originOf(lot), owed);
  const found = giveToLosers(-shortfall, losses, lot.consignorId, packSize);
  for (const [memberId, given] of found) {
    const rest = (losses.get(memberId) ?? 0n) - given;
    if (rest > 0n) losses.set(memberId, rest);
    else losses.delete(memberId);
  }
  return accept({ found, regraded: brokenPacks(held, found, 1n, packSize) });
}

function lossesOf(context: CommandContext, originId: number, owed: Owed): Portions {
  const known = owed.get(originId);
  if (known) return known;
  const losses: Portions = new Map();
  for (const loss of openLosses(context, originId))
    losses.set(loss.memberId, (losses.get(loss.memberId) ?? 0n) + stillLost(loss));
  owed.set(originId, losses);
  return losses;
}

/** The loose pieces of those who lose or gain part of a pack. They are no longer grade A. */
function brokenPacks(held: Portions, changed: Portions, sign: bigint, packSize: bigint): Portions {
  const loose: Portions = new Map();
  for (const [memberId, pieces] of changed) {
    if (pieces % packSize !== 0n)
      loose.set(memberId, ((held.get(memberId) ?? 0n) + sign * pieces) % packSize);
  }
  return loose;
}

function planRegrade(
  state: ExchangeState,
  lot: LotRecord,
  change: LotChange,
  held: Portions,
): Outcome<Effect> {
  const [pieces, before] = [BigInt(change.quantity), piecesIn(lot)];
  const refusal = checkTaken(pieces, before);
  if (refusal) return refusal;
  const isOpening = change.grade === 'A';
  const packSize = stepOf(state, isOpening ? lot.unit : change.otherUnit) ?? BigInt(change.packSize ?? 0);
  if (packSize === 0n) return refuseField('packSize', { key: 'packSizeRequired' });
  // A market's step can be edited, so a whole lot of grade A need not be whole packs any longer.
  if (pieces % packSize !== 0n && !(isOpening && pieces === before))
    return refuseField('quantity', { key: 'regradeWholePacks', values: { size: String(packSize) } });

  const limits: Portions = isOpening
    ? held
    : new Map(Array.from(held, ([memberId, quantity]) => [memberId, quantity - (quantity % packSize)]));
  const limit = totalPortion(limits);
  if (pieces > limit)
    return refuseField('quantity', { key: 'tooFewWholePacks', values: { limit: String(limit) } });
  return accept({ regraded: takeFromHolders(pieces, limits, lot.consignorId, packSize) });
}

function describe(
  state: ExchangeState,
  lot: LotRecord,
  holders: HoldingRecord[],
  effect: Effect,
): CorrectionPlan {
  const nobody: Portions = new Map();
  const { lost = nobody, found = nobody, regraded = nobody } = effect;
  const holdings = new Map(holders.map((holding) => [holding.memberId, holding]));
  const memberIds = [...new Set([...lost.keys(), ...found.keys(), ...regraded.keys()])];

  const shares: CorrectionPlan['shares'] = [];
  const shrinking: Shrinking[] = [];
  for (const memberId of memberIds.sort((left, right) => left - right)) {
    const own = (portions: Portions): bigint => portions.get(memberId) ?? 0n;
    const holding = holdings.get(memberId);
    if (holding) shrinking.push([holding, holding.quantity + own(found) - own(lost) - own(regraded)]);
    shares.push({
      memberId,
      held: String(holding?.quantity ?? 0n),
      lost: String(own(lost)),
      found: String(own(found)),
      regraded: String(own(regraded)),
    });
  }
  const before = piecesIn(lot);
  return {
    lotId: String(lot.id),
    before: String(before),
    after: String(before + totalPortion(found) - totalPortion(lost) - totalPortion(regraded)),
    regraded: String(totalPortion(regraded)),
    shares,
    ...findUncovered(state, lot.id, shrinking),
  };
}

/** Whatever the order of their keys. */
export function isSamePlan(left: CorrectionPlan, right: CorrectionPlan): boolean {
  const keys = ['lotId', 'before', 'after', 'regraded', 'shares', 'asks', 'shipments'];
  const innerKeys = ['id', 'memberId', 'held', 'lost', 'found'];
  const textOf = (plan: CorrectionPlan): string => JSON.stringify(plan, [...keys, ...innerKeys]);
  return textOf(left) === textOf(right);
}
