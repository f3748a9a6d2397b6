import { asUnits, ZERO, type CorrectionPlan, type Units } from '@partbook/contracts';
import type { CorrectionRecord } from '../inventory/correction-records';
import { originOf, recordCorrection, type Decision } from '../inventory/corrections';
import { changeHolding } from '../inventory/holdings';
import type { LotRecord } from '../inventory/records';
import { transfer } from '../ledger/ledger';
import { LOSSES, OUTSIDE, spendable, toRelease, type Account, type TransferKind } from '../ledger/records';
import { minus, plus } from '../money';
import { invariant } from '../outcome';
import type { CommandContext } from '../state';
import { cancelResting } from '../trading/resting';
import { changeLot } from '../warehouse/lots';
import { failShipment } from '../warehouse/shipments';
import { restoreLosses } from './losses';
import type { LotChange, Planned } from './plan';

/** The kind of transfer by which pieces are lost or found. */
export const PIECE_TRANSFERS = {
  RECOUNT: 'COUNT_CORRECTION',
  STOCK_TAKE: 'STOCK_TAKE',
  WRITE_OFF: 'LOT_WRITE_OFF',
  REGRADE: 'REGRADE',
} as const satisfies Record<LotChange['kind'], TransferKind>;

type Share = { memberId: number } & Record<'lost' | 'found' | 'regraded', Units>;

type Links = Partial<Pick<CorrectionRecord, 'lineId' | 'lineChange' | 'stockTakeId'>>;

const read = (pieces: string): Units => asUnits(BigInt(pieces));

/** Carries out a plan that has passed every check. */
export function applyPlan(
  context: CommandContext,
  { lot, change, plan }: Planned,
  { reason, operator }: Decision,
  links: Links,
): CorrectionRecord {
  const { kind } = change;
  const originId = originOf(lot);
  const [before, after, regraded] = [read(plan.before), read(plan.after), read(plan.regraded)];
  const shares = plan.shares.map((share) => ({
    memberId: share.memberId,
    originId,
    lost: read(share.lost),
    found: read(share.found),
    regraded: read(share.regraded),
  }));

  cancelUncovered(context, plan, reason);
  // Holdings need their lot in memory, which one that had all left is not.
  context.state.warehouse.lots.set(lot.id, lot);
  const newLot = regraded > 0n ? splitOff(context, lot, change.otherUnit, regraded) : null;
  restoreLosses(context, originId, new Map(shares.map(({ memberId, found }) => [memberId, found])));
  const destination = { newUnit: newLot?.unit ?? null, newLotId: newLot?.id ?? null };
  const correction = recordCorrection(
    context,
    { kind, lotId: lot.id, unit: lot.unit, before, after, ...destination, ...links, reason, operator },
    shares,
  );
  for (const share of shares) movePieces(context, { lot, newLot, kind, correctionId: correction.id }, share);

  const writtenOff = kind === 'WRITE_OFF' ? read(change.quantity) : ZERO;
  changeLot(context, lot, {
    accepted: asUnits(lot.accepted + after - before + writtenOff),
    writtenOff: plus(lot.writtenOff, writtenOff),
  });
  return correction;
}

/** An earlier lot of the same stock-take may have closed some already. */
function cancelUncovered(context: CommandContext, { shipments, asks }: CorrectionPlan, reason: string): void {
  const { warehouse, openOrders } = context.state;
  for (const { id } of shipments) {
    const shipment = warehouse.shipments.get(Number(id));
    if (shipment) failShipment(context, shipment, 'CORRECTED', reason);
  }
  for (const { id } of asks) {
    const ask = openOrders.find(Number(id));
    if (ask) cancelResting(context, ask, 'CORRECTED');
  }
}

/** Trades and shipments name a lot under its grade, so regraded pieces become a lot of their own, alike in all else. */
function splitOff(context: CommandContext, lot: LotRecord, unit: string | null, accepted: Units): LotRecord {
  invariant(unit !== null, 'pieces are regraded only to a listed grade');
  const { lastIds } = context.state.warehouse;
  lastIds.lot += 1;
  const identity = { id: lastIds.lot, originId: originOf(lot), unit };
  return changeLot(context, { ...lot, ...identity }, { accepted, shipped: ZERO, writtenOff: ZERO });
}

interface Move {
  lot: LotRecord;
  newLot: LotRecord | null;
  kind: LotChange['kind'];
  correctionId: number;
}

function movePieces(
  context: CommandContext,
  { lot, newLot, kind, correctionId }: Move,
  { memberId, lost, found, regraded }: Share,
): void {
  const { id: lotId, unit } = lot;
  const member = lot.status === 'QUARANTINED' ? toRelease(memberId) : spendable(memberId);
  // Miscounted pieces never came in. Those that a stock-take misses were here.
  const other: Account = kind === 'RECOUNT' ? OUTSIDE : LOSSES;
  // Released records name a write-off by its lot.
  const reference = String(kind === 'WRITE_OFF' ? lotId : correctionId);
  const counted = { unit, kind: PIECE_TRANSFERS[kind], reference };
  transfer(context, { ...counted, from: other, to: member, amount: found });
  transfer(context, { ...counted, from: member, to: other, amount: lost });
  changeHolding(context, memberId, { lotId, unit }, { quantity: minus(found, plus(lost, regraded)) });
  if (newLot === null || regraded === 0n) return;

  const moved = { amount: regraded, kind: 'REGRADE', reference: String(correctionId) } as const;
  transfer(context, { ...moved, unit, from: member, to: OUTSIDE });
  transfer(context, { ...moved, unit: newLot.unit, from: OUTSIDE, to: member });
  changeHolding(context, memberId, { lotId: newLot.id, unit: newLot.unit }, { quantity: regraded });
}
