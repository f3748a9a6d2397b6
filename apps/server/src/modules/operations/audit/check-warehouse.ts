import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import type { HoldingRecord, LotRecord } from '../../../core/inventory/records';
import { isOpenLine } from '../../../core/warehouse/consignments';
import { balanceFromRow } from '../../../mappers/ledger';
import { holdingFromRow, lineFromRow, lotFromRow, shipmentsFromRows } from '../../../mappers/warehouse';
import { scanBalances, scanById } from '../../../platform/database/scan';
import { holderKey, Tally } from '../../shared/tally';
import { movementKey, shareKey, type AuditContext } from './audit-context';
import { checkCorrectedLot, checkCorrections, inspectedPieces, type Corrected } from './check-corrections';
import { checkBoundLots, checkOffers } from './check-offers';
import { checkTradeLots, type TradedLots } from './check-trade-lots';

const { REVIEWING, TRANSFERRING, SUCCEEDED } = WITHDRAWAL_STATUS;

/** What members' balances in parts must be, by `holderKey`. */
interface Pieces {
  spendable: Tally;
  toReleased: Tally;
}

interface Shipped {
  /** By lot. */
  sent: Tally;
  /** By `shareKey`. */
  reserved: Tally;
  /** By `shareKey`. */
  received: Tally;
}

/** What the other tables say about the lots. */
interface LotEvidence {
  /** The pieces that inspections accepted, by lot. */
  inspected: Map<number, bigint>;
  shipped: Shipped;
  /** By `shareKey`. */
  offered: Tally;
  bound: Tally;
  traded: TradedLots;
  corrected: Corrected;
}

/** Every piece is in a lot or awaits inspection, and every lot adds up. */
export async function checkWarehouse(audit: AuditContext): Promise<void> {
  const pieces: Pieces = { spendable: new Tally(), toReleased: new Tally() };
  const corrected = await checkCorrections(audit);
  await checkLots(audit, pieces, {
    inspected: await checkLines(audit, pieces),
    shipped: await checkShipments(audit),
    offered: await checkOffers(audit),
    bound: await checkBoundLots(audit),
    traded: await checkTradeLots(audit, corrected),
    corrected,
  });
  await checkBalances(audit, pieces);
}

/** Returns the pieces that inspections accepted, by lot. */
async function checkLines(
  { queries, movements, report }: AuditContext,
  pieces: Pieces,
): Promise<Map<number, bigint>> {
  const inspected = new Map<number, bigint>();
  for await (const rows of scanById((chunk) => queries.consignmentLine.findMany(chunk))) {
    for (const { id, memberId, unit, status, open, counted, accepted, lotId } of rows.map(lineFromRow)) {
      if (open !== isOpenLine(status)) report(`Consigned line ${id} is both open and closed`);
      if (unit === null) continue;
      movements.add(movementKey('CONSIGNMENT', unit), counted);
      if (status === 'RECEIVED') pieces.toReleased.add(holderKey(memberId, unit), counted);
      else movements.add(movementKey('CONSIGNMENT_RETURN', unit), counted - accepted);
      if (lotId !== null) inspected.set(lotId, accepted);
    }
  }
  return inspected;
}

async function checkShipments({
  queries,
  currency,
  holds,
  movements,
  report,
}: AuditContext): Promise<Shipped> {
  const shipped: Shipped = { sent: new Tally(), reserved: new Tally(), received: new Tally() };
  for await (const rows of scanById((chunk) => queries.shipment.findMany(chunk))) {
    for (const { id, memberId, status, open, fee, items } of await shipmentsFromRows(queries, rows)) {
      if (open !== (status === REVIEWING || status === TRANSFERRING))
        report(`Shipment ${id} is both open and closed`);
      if (open) holds.add(holderKey(memberId, currency), fee);
      if (status === SUCCEEDED) movements.add(movementKey('DELIVERY_FEE', currency), fee);
      for (const { lotId, unit, quantity } of items) {
        if (open) {
          holds.add(holderKey(memberId, unit), quantity);
          shipped.reserved.add(shareKey(memberId, lotId), quantity);
        } else if (status === SUCCEEDED) {
          movements.add(movementKey('DELIVERY', unit), quantity);
          shipped.sent.add(String(lotId), quantity);
          shipped.received.add(shareKey(memberId, lotId), quantity);
        }
      }
    }
  }
  return shipped;
}

async function checkLots(audit: AuditContext, pieces: Pieces, evidence: LotEvidence): Promise<void> {
  const { queries, movements, report } = audit;
  const { inspected, shipped, corrected } = evidence;
  const [reserved, offered, bound] = [new Tally(), new Tally(), new Tally()];
  for await (const rows of scanById((chunk) => queries.lot.findMany(chunk))) {
    const lots = new Map(rows.map((row) => [Number(row.id), lotFromRow(row)]));
    const held = new Tally();
    const shares = await queries.holding.findMany({ where: { lotId: { in: [...lots.keys()] } } });
    for (const share of shares.map(holdingFromRow)) {
      const { lotId, memberId, unit, quantity } = share;
      const lot = lots.get(lotId);
      const isFree = lot?.status === 'AVAILABLE';
      if (
        share.open !== quantity > 0n ||
        share.reserved + share.offered + share.bound > (isFree ? quantity : 0n)
      ) {
        report(`The figures of ${shareKey(memberId, lotId)} contradict each other`);
      }
      if (lot) checkHistory(audit, share, lot, evidence);
      held.add(String(lotId), quantity);
      reserved.add(shareKey(memberId, lotId), share.reserved);
      offered.add(shareKey(memberId, lotId), share.offered);
      bound.add(shareKey(memberId, lotId), share.bound);
      (isFree ? pieces.spendable : pieces.toReleased).add(holderKey(memberId, unit), quantity);
    }

    for (const lot of lots.values()) {
      const { id, unit, accepted, writtenOff, status, open } = lot;
      const [inStock, sent] = [held.get(String(id)), shipped.sent.get(String(id))];
      if (accepted !== inStock + sent + writtenOff) {
        report(
          `Lot ${id} accepted ${accepted}, but ${inStock} are held, ${sent} shipped and ${writtenOff} written off`,
        );
      }
      if (lot.shipped !== sent)
        report(`Lot ${id} has shipped ${lot.shipped}, but its shipments give ${sent}`);
      const atInspection = inspectedPieces(corrected, lot);
      const inLine = atInspection + corrected.lines.get(String(id));
      if ((inspected.get(id) ?? inLine) !== inLine) report(`Lot ${id} does not agree with its inspection`);
      checkCorrectedLot(audit, corrected, lot);
      if (open !== (inStock > 0n || status === 'QUARANTINED')) report(`Lot ${id} is both open and closed`);
      movements.add(movementKey('LOT_ACCEPTED', unit), atInspection);
    }
  }
  for (const { key, here, there } of reserved.differences(shipped.reserved)) {
    report(`Of ${key}, ${here} are reserved, but open shipments give ${there}`);
  }
  for (const { key, here, there } of offered.differences(evidence.offered)) {
    report(`Of ${key}, ${here} are offered, but open asks give ${there}`);
  }
  for (const { key, here, there } of bound.differences(evidence.bound)) {
    report(`Of ${key}, ${here} are bound, but waiting stops give ${there}`);
  }
}

/** A holding is what its member consigned and bought, less what they sold and had delivered, as corrected. */
function checkHistory(
  { report }: AuditContext,
  { memberId, quantity }: HoldingRecord,
  lot: LotRecord,
  { traded, shipped, corrected }: LotEvidence,
): void {
  if (lot.receivedTime <= traded.lastUnrecorded.time) return;
  const key = shareKey(memberId, lot.id);
  const consigned = lot.consignorId === memberId ? inspectedPieces(corrected, lot) : 0n;
  const expected = consigned + traded.net.get(key) - shipped.received.get(key) + corrected.holdings.get(key);
  if (quantity !== expected)
    report(`Of ${key}, ${quantity} are held, but trades and shipments give ${expected}`);
}

async function checkBalances({ queries, parts, report }: AuditContext, pieces: Pieces): Promise<void> {
  const stored: Pieces = { spendable: new Tally(), toReleased: new Tally() };
  for await (const rows of scanBalances(queries)) {
    for (const balance of rows.map(balanceFromRow)) {
      const { memberId, unit } = balance;
      const key = holderKey(memberId, unit);
      if (!parts.has(unit)) continue;
      stored.spendable.add(key, balance.available + balance.frozen);
      stored.toReleased.add(key, balance.toReleased);
    }
  }

  for (const { key, here, there } of stored.spendable.differences(pieces.spendable)) {
    report(`The balance of ${key} is ${here}, but its holdings give ${there}`);
  }
  for (const { key, here, there } of stored.toReleased.differences(pieces.toReleased)) {
    report(`Of ${key}, ${here} are to be released, but inspections and quarantines give ${there}`);
  }
}
