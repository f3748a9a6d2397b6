import { asUnits, ZERO, type CorrectionPlan, type Units } from '@partbook/contracts';
import { signOff } from '../approvals/sign-off';
import { piecesIn, type Decision } from '../inventory/corrections';
import { greater, minus, plus } from '../money';
import { accept, refuse, type Outcome, type Refusal } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext } from '../state';
import { changeLine } from '../warehouse/consignments';
import { checkPart } from '../warehouse/lots';
import { applyPlan } from './apply-plan';
import { findLot } from './find-lot';
import { notifyHolders } from './notify-holders';
import { isSamePlan, planChanges, type LotChange, type Planned } from './plan';

/** A change with the result that the operator was shown. */
export interface ConfirmedChange extends LotChange {
  seen: CorrectionPlan;
}

/** It changes nothing. As a command, it sees the very state that a correction will be checked against. */
export function previewCorrection(context: CommandContext, change: LotChange): Outcome<CorrectionPlan[]> {
  return plansOf(planChanges(context, [change]));
}

function plansOf(planned: Outcome<Planned[]>): Outcome<CorrectionPlan[]> {
  return planned.ok ? accept(planned.value.map(({ plan }) => plan)) : planned;
}

function planAsSeen(context: CommandContext, changes: ConfirmedChange[]): Outcome<Planned[]> {
  const changed = (lotId: number): Refusal =>
    refuse('CONFLICT', { key: 'correctionChanged', values: { lotId } });
  // Otherwise a colleague's identical correction would be answered with a fault in the quantity.
  for (const { lotId, seen } of changes) {
    const lot = findLot(context, lotId);
    if (lot.ok && piecesIn(lot.value) !== BigInt(seen.before)) return changed(lotId);
  }
  const planned = planChanges(context, changes);
  if (!planned.ok) return planned;
  for (const [index, { change, plan }] of planned.value.entries()) {
    const seen = changes[index]?.seen;
    if (!seen || !isSamePlan(plan, seen)) return changed(change.lotId);
    const unlisted = plan.regraded === '0' ? null : checkPart(context.state, change.otherUnit ?? '');
    if (unlisted) return unlisted;
  }
  return planned;
}

/** Pieces that appear count like those that vanish: both rest on the operator's word. A regrade has neither. */
function signOffPieces(context: CommandContext, planned: Planned[], subject: string): Refusal | null {
  const shares = planned.flatMap(({ plan }) => plan.shares);
  const amount = asUnits(shares.reduce((sum, { lost, found }) => sum + BigInt(lost) + BigInt(found), 0n));
  return amount === 0n ? null : signOff(context, { kind: 'WRITE_OFF', unit: null, amount, subject });
}

export interface CorrectLot extends ConfirmedChange, Decision {
  /** The consigned line that became the lot, if a recount is to change it too. */
  lineId: number | null;
}

/** Recounts, writes off or regrades pieces of a lot. Returns the correction's id. */
export function correctLot(context: CommandContext, input: CorrectLot): Outcome<number> {
  const planned = planAsSeen(context, [input]);
  if (!planned.ok) return planned;
  const held = signOffPieces(context, planned.value, `lot ${input.lotId}`);
  if (held) return held;

  const applied = planned.value.map((one) => {
    const links = input.kind === 'RECOUNT' ? followInLine(context, input.lineId, one) : {};
    return { ...one, correction: applyPlan(context, one, input, links) };
  });
  notifyHolders(context, applied);
  const id = context.state.warehouse.lastIds.correction;
  return accept(id, String(id));
}

/** A recount says that the count at receipt was wrong, so the consignment must not go on showing it. */
function followInLine(
  context: CommandContext,
  lineId: number | null,
  { lot, change, plan }: Planned,
): { lineId: number | null; lineChange: Units } {
  if (lineId !== null) assertPrefetched(context, 'lineId', lineId);
  const line = lineId === null ? undefined : context.state.prefetched.lines.get(lineId);
  if (line?.lotId !== lot.id) return { lineId: null, lineChange: ZERO };
  const difference = asUnits(BigInt(change.quantity) - BigInt(plan.before));
  const accepted = greater(ZERO, plus(line.accepted, difference));
  const lineChange = minus(accepted, line.accepted);
  changeLine(context, line, { status: line.status, accepted, counted: plus(line.counted, lineChange) });
  return { lineId, lineChange };
}

export interface Difference extends Omit<LotChange, 'kind'> {
  /** What the records said when the lot was counted. */
  expected: string;
}

export interface BinDifferences<Item extends Difference = Difference> {
  bin: string;
  differences: Item[];
}

/** A count says nothing about a lot that has been shipped, moved or corrected since. */
function checkCounts(context: CommandContext, { bin, differences }: BinDifferences): Refusal | null {
  for (const { lotId, expected } of differences) {
    const lot = findLot(context, lotId);
    if (!lot.ok) return lot;
    if (lot.value.bin !== bin || piecesIn(lot.value) !== BigInt(expected))
      return refuse('CONFLICT', { key: 'lotChangedSinceCount', values: { lotId } });
  }
  return null;
}

function asChanges<Item extends Difference>(differences: Item[]): (Item & LotChange)[] {
  return differences.map((difference) => ({ ...difference, kind: 'STOCK_TAKE' }));
}

export function previewStockTake(context: CommandContext, input: BinDifferences): Outcome<CorrectionPlan[]> {
  return checkCounts(context, input) ?? plansOf(planChanges(context, asChanges(input.differences)));
}

export interface TakeStock extends BinDifferences<Difference & { seen: CorrectionPlan }>, Decision {
  /** Those that agreed with the records too. */
  lotsCounted: number;
}

/** Records a bin's count, and corrects all its differences or none. Returns the stock-take's id. */
export function takeStock(context: CommandContext, input: TakeStock): Outcome<number> {
  const { state, changes, now } = context;
  const { bin, differences, reason, operator } = input;
  const planned = checkCounts(context, input) ?? planAsSeen(context, asChanges(differences));
  if (!planned.ok) return planned;
  const id = state.warehouse.lastIds.stockTake + 1;
  const held = signOffPieces(context, planned.value, `stock-take ${id}`);
  if (held) return held;

  state.warehouse.lastIds.stockTake = id;
  const counts = {
    lotsCounted: Math.max(input.lotsCounted, differences.length),
    differences: differences.length,
  };
  changes.stockTakes.push({ id, bin, ...counts, reason, operator, time: now });
  const applied = planned.value.map((one) => ({
    ...one,
    correction: applyPlan(context, one, input, { stockTakeId: id }),
  }));
  notifyHolders(context, applied);
  return accept(id, String(id));
}
