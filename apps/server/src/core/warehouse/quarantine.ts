import { ZERO, type NoticeKey } from '@partbook/contracts';
import { piecesOfOrder } from '../inventory/bound-lots';
import { signOff } from '../approvals/sign-off';
import { originOf, piecesIn, recordCorrection, type Decision } from '../inventory/corrections';
import { changeHolding, holdersOf } from '../inventory/holdings';
import type { HoldingRecord, LotRecord } from '../inventory/records';
import { addJob, addNotification } from '../jobs';
import { transfer } from '../ledger/ledger';
import { LOSSES, spendable, toRelease } from '../ledger/records';
import { minus } from '../money';
import { accept, refuse, type Outcome, type Refusal } from '../outcome';
import { assertPrefetched } from '../prefetch';
import type { CommandContext, ExchangeState } from '../state';
import { cancelResting } from '../trading/resting';
import { changeLot, partSymbol } from './lots';
import { failShipment } from './shipments';

/** Tells those to whom pieces of the lot were already sent, whom only the tables remember. */
export const WARN_RECIPIENTS = 'warnRecipients';

export interface LotDecision {
  lotId: number;
  reason: string;
}

/** A lot that has all been shipped can be quarantined too, to warn those who received it. */
export function quarantineLot(context: CommandContext, { lotId, reason }: LotDecision): Outcome<LotRecord> {
  const { warehouse } = context.state;
  assertPrefetched(context, 'lotId', lotId);
  const lot = warehouse.lots.get(lotId) ?? warehouse.prefetchedLots.get(lotId);
  if (!lot) return refuse('NOT_FOUND');
  if (lot.status !== 'AVAILABLE') return refuse('CONFLICT', { key: 'lotNotAvailable' });

  for (const shipment of warehouse.shipments.values()) {
    if (shipment.items.some((item) => item.lotId === lotId))
      failShipment(context, shipment, 'QUARANTINED', reason);
  }
  const quarantined = changeLot(context, lot, {
    status: 'QUARANTINED',
    reason,
    quarantinedTime: context.now,
  });
  for (const holding of holdersOf(warehouse, lot)) {
    const { memberId, unit, quantity } = holding;
    if (holding.offered + holding.bound > 0n) cancelAsksOf(context, holding);
    transfer(context, {
      from: spendable(memberId),
      to: toRelease(memberId),
      unit,
      amount: quantity,
      kind: 'QUARANTINE',
      reference: String(lotId),
    });
    notifyHolder(context, quarantined, holding, 'lotQuarantined');
  }
  if (lot.shipped > 0n) addJob(context, WARN_RECIPIENTS, `${lotId}:${context.now}`, { lotId, reason });
  return accept(quarantined);
}

/** An ask or a stop that holds any of the lot is cancelled whole, which frees its pieces of other lots too. */
function cancelAsksOf(context: CommandContext, { memberId, unit, lotId }: HoldingRecord): void {
  const { openOrders, warehouse } = context.state;
  for (const entry of openOrders.of(memberId, partSymbol(context.state, unit))) {
    const holdsLot = piecesOfOrder(warehouse, entry.order.id).some((pieces) => pieces.lotId === lotId);
    if (holdsLot) cancelResting(context, entry, 'QUARANTINED');
  }
}

export function releaseLot(context: CommandContext, { lotId }: { lotId: number }): Outcome<LotRecord> {
  const { warehouse } = context.state;
  const lot = warehouse.lots.get(lotId);
  if (lot?.status !== 'QUARANTINED') return notQuarantined(context.state, lotId);
  for (const holding of holdersOf(warehouse, lot)) {
    const { memberId, unit, quantity } = holding;
    transfer(context, {
      from: toRelease(memberId),
      to: spendable(memberId),
      unit,
      amount: quantity,
      kind: 'QUARANTINE_RELEASE',
      reference: String(lotId),
    });
    notifyHolder(context, lot, holding, 'lotReleased');
  }
  return accept(changeLot(context, lot, { status: 'AVAILABLE', reason: null }));
}

/** Its correction keeps who lost how many. */
export function writeOffLot(
  context: CommandContext,
  { lotId, reason, operator }: LotDecision & Decision,
): Outcome<LotRecord> {
  const { warehouse } = context.state;
  const lot = warehouse.lots.get(lotId);
  if (lot?.status !== 'QUARANTINED') return notQuarantined(context.state, lotId);
  const held = signOff(context, {
    kind: 'WRITE_OFF',
    unit: null,
    amount: piecesIn(lot),
    subject: `lot ${lotId}`,
  });
  if (held) return held;

  const holders = holdersOf(warehouse, lot);
  recordCorrection(
    context,
    { kind: 'WRITE_OFF', lotId, unit: lot.unit, before: piecesIn(lot), after: ZERO, reason, operator },
    holders.map(({ memberId, quantity }) => ({ memberId, originId: originOf(lot), lost: quantity })),
  );
  for (const holding of holders) {
    const { memberId, unit, quantity } = holding;
    transfer(context, {
      from: toRelease(memberId),
      to: LOSSES,
      unit,
      amount: quantity,
      kind: 'LOT_WRITE_OFF',
      reference: String(lotId),
    });
    notifyHolder(context, { ...lot, reason }, holding, 'lotWrittenOff');
    changeHolding(context, memberId, holding, { quantity: minus(ZERO, quantity) });
  }
  return accept(
    changeLot(context, lot, { status: 'WRITTEN_OFF', reason, writtenOff: minus(lot.accepted, lot.shipped) }),
  );
}

function notQuarantined({ warehouse }: ExchangeState, lotId: number): Refusal {
  const exists = lotId >= 1 && lotId <= warehouse.lastIds.lot;
  return exists ? refuse('CONFLICT', { key: 'lotNotQuarantined' }) : refuse('NOT_FOUND');
}

/** Follows the holder's transfer, whose id tells apart two quarantines of one lot. */
function notifyHolder(context: CommandContext, lot: LotRecord, holding: HoldingRecord, key: NoticeKey): void {
  addNotification(context, `lot:${lot.id}:${context.state.lastIds.transfer}`, holding.memberId, {
    key,
    values: {
      unit: lot.unit,
      dateCode: lot.dateCode,
      quantity: String(holding.quantity),
      reason: lot.reason ?? '',
    },
  });
}
