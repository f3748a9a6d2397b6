import { type LotField } from '@partbook/contracts';
import { PIECE_TRANSFERS } from '../../../core/corrections/apply-plan';
import { fieldText } from '../../../core/corrections/edit-lot';
import type { CorrectionRecord, CorrectionShareRecord } from '../../../core/inventory/correction-records';
import type { LotRecord } from '../../../core/inventory/records';
import { correctionFromRow, editsOf, readShares } from '../../../mappers/corrections';
import { scanById } from '../../../platform/database/scan';
import { Tally } from '../../shared/tally';
import { movementKey, shareKey, type AuditContext } from './audit-context';

/** What the corrections say about the lots. */
export interface Corrected {
  /** By lot: what was added to its `accepted`, and to its line's. */
  accepted: Tally;
  lines: Tally;
  writtenOff: Tally;
  /** By `shareKey`: what was added to the holding. */
  holdings: Tally;
  /** By lot: what its fields were last set to. */
  fields: Map<number, Map<LotField, string>>;
  /** By lot, oldest first: the date codes that it has had. */
  formerDateCodes: Map<number, { dateCode: string; lastTradeId: number }[]>;
  /** By the id of a lot that was split off: the first of its family. */
  origins: Map<number, number | null>;
  currencyScale: number;
}

/** Each correction adds up, and the ledger moved what it says. No more is given back than was lost and found. */
export async function checkCorrections(audit: AuditContext): Promise<Corrected> {
  const { queries, report } = audit;
  const currency = await queries.asset.findUnique({ where: { unit: audit.currency } });
  const corrected: Corrected = {
    accepted: new Tally(),
    lines: new Tally(),
    writtenOff: new Tally(),
    holdings: new Tally(),
    fields: new Map(),
    formerDateCodes: new Map(),
    origins: new Map(),
    currencyScale: currency?.scale ?? 0,
  };
  const [unspentFinds, differences] = [new Tally(), new Tally()];

  for await (const rows of scanById((chunk) => queries.correction.findMany(chunk))) {
    const sharesOf = new Map(rows.map(({ id }): [number, CorrectionShareRecord[]] => [Number(id), []]));
    for (const share of await readShares(queries, { correctionId: { in: [...sharesOf.keys()] } })) {
      sharesOf.get(share.correctionId)?.push(share);
      checkShare(audit, share);
      unspentFinds.add(shareKey(share.memberId, share.originId ?? 0), share.found - share.restored);
    }
    for (const correction of rows.map(correctionFromRow)) {
      const { id, lotId, stockTakeId } = correction;
      if (lotId === null) addLineRecount(audit, correction);
      else addLotCorrection(audit, corrected, { ...correction, lotId }, sharesOf.get(id) ?? []);
      if (stockTakeId !== null) differences.add(String(stockTakeId), 1n);
    }
  }
  for (const [key, pieces] of unspentFinds.entries()) {
    if (pieces < 0n) report(`Of ${key}, more pieces are restored than were found`);
  }
  for await (const rows of scanById((chunk) => queries.stockTake.findMany(chunk))) {
    for (const { id, differences: recorded } of rows) {
      if (BigInt(recorded) !== differences.get(String(id)))
        report(`Stock-take ${id} does not have its differences`);
    }
  }
  return corrected;
}

function checkShare({ currency, movements, report }: AuditContext, share: CorrectionShareRecord): void {
  const { correctionId, memberId, lost, restored, compensation, open } = share;
  const isPaid = compensation > 0n;
  const isConsistent = isPaid ? restored < lost && !open : restored <= lost && open === restored < lost;
  if (!isConsistent)
    report(`Member ${memberId}'s figures in correction ${correctionId} contradict each other`);
  movements.add(movementKey('LOSS_COMPENSATION', currency), compensation);
}

/** Lines hold their corrected counts, so what was first entered in the ledger is worked back from these. */
function addLineRecount({ movements }: AuditContext, correction: CorrectionRecord): void {
  const { kind, unit, newUnit, before, after } = correction;
  const difference = before > after ? before - after : after - before;
  movements.add(movementKey('CONSIGNMENT', unit), before);
  movements.add(movementKey('CONSIGNMENT', newUnit ?? unit), 0n - after);
  movements.add(movementKey('COUNT_CORRECTION', unit), difference);
  if (newUnit !== null)
    for (const side of [unit, newUnit]) movements.add(movementKey('REGRADE', side), after);
  if (kind !== 'LINE_RETURN') return;
  movements.add(movementKey('CONSIGNMENT_RETURN', unit), before - after);
  movements.add(movementKey('RETURN_CORRECTION', unit), difference);
}

type LotCorrection = CorrectionRecord & { lotId: number };

function addLotCorrection(
  audit: AuditContext,
  corrected: Corrected,
  correction: LotCorrection,
  shares: CorrectionShareRecord[],
): void {
  const { movements, report } = audit;
  const { id, kind, lotId, unit, newUnit, newLotId, before, after, lineChange } = correction;
  const total = { lost: 0n, found: 0n, regraded: 0n };
  for (const { memberId, originId, lost, found, regraded } of shares) {
    total.lost += lost;
    total.found += found;
    total.regraded += regraded;
    corrected.holdings.add(shareKey(memberId, lotId), found - lost - regraded);
    if (newLotId === null) continue;
    corrected.holdings.add(shareKey(memberId, newLotId), regraded);
    corrected.origins.set(newLotId, originId);
  }
  const { lost, found, regraded } = total;
  if (after - before !== found - lost - regraded || regraded > 0n !== (newLotId !== null))
    report(`Correction ${id} does not agree with its members' shares`);

  const writtenOff = kind === 'WRITE_OFF' ? lost : 0n;
  corrected.writtenOff.add(String(lotId), writtenOff);
  corrected.accepted.add(String(lotId), after - before + writtenOff);
  corrected.lines.add(String(lotId), lineChange);
  movements.add(movementKey('CONSIGNMENT', unit), 0n - lineChange);
  if (kind in PIECE_TRANSFERS)
    movements.add(movementKey(PIECE_TRANSFERS[kind as keyof typeof PIECE_TRANSFERS], unit), lost + found);
  if (newUnit !== null) {
    corrected.accepted.add(String(newLotId), regraded);
    for (const side of [unit, newUnit]) movements.add(movementKey('REGRADE', side), regraded);
  }
  addEdits(audit, corrected, correction);
}

function addEdits({ report }: AuditContext, corrected: Corrected, correction: LotCorrection): void {
  const { id, lotId, lastTradeId } = correction;
  for (const { field, before, after } of editsOf(correction)) {
    const fields = corrected.fields.get(lotId) ?? new Map<LotField, string>();
    if ((fields.get(field) ?? before) !== before)
      report(`Correction ${id} starts from a ${field} that lot ${lotId} did not have`);
    corrected.fields.set(lotId, fields.set(field, after));
    if (field !== 'dateCode') continue;
    const former = corrected.formerDateCodes.get(lotId) ?? [];
    corrected.formerDateCodes.set(lotId, [...former, { dateCode: before, lastTradeId }]);
  }
}

/** A lot's date code when a trade was made, if it has been corrected since. */
export function dateCodeAt(
  { formerDateCodes }: Corrected,
  lotId: number,
  tradeId: number,
): string | undefined {
  return formerDateCodes.get(lotId)?.find(({ lastTradeId }) => tradeId <= lastTradeId)?.dateCode;
}

/** What the lot's inspection accepted. */
export function inspectedPieces({ accepted }: Corrected, lot: LotRecord): bigint {
  return lot.accepted - accepted.get(String(lot.id));
}

export function checkCorrectedLot({ report }: AuditContext, corrected: Corrected, lot: LotRecord): void {
  const { id, originId, writtenOff } = lot;
  const lost = corrected.writtenOff.get(String(id));
  if (writtenOff !== lost) report(`Lot ${id} has written off ${writtenOff}, but its holders lost ${lost}`);
  const isAsSplit = originId === null || inspectedPieces(corrected, lot) === 0n;
  if (!isAsSplit || originId !== (corrected.origins.get(id) ?? null))
    report(`Lot ${id} does not agree with the correction that split it off`);
  for (const [field, text] of corrected.fields.get(id) ?? []) {
    if (fieldText(lot, field, corrected.currencyScale) !== text)
      report(`The ${field} of lot ${id} is not what its last correction made it`);
  }
}
