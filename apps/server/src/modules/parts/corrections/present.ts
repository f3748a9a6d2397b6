import {
  consignmentNumber,
  correctionNumber,
  type Correction,
  type CorrectionShare,
  type OwnCorrection,
  type Page,
  type PageQuery,
} from '@partbook/contracts';
import { SHOWN_FIELDS } from '../../../core/corrections/edit-lot';
import type { CorrectionRecord, CorrectionShareRecord } from '../../../core/inventory/correction-records';
import { correctionFromRow, editsOf, shareFromRow } from '../../../mappers/corrections';
import { readPage } from '../../../platform/database/paging';
import type { Services } from '../../services';
import { formatCurrency } from '../warehouse/format-currency';

/** Gives the function that presents any of these corrections. */
export async function correctionPresenter(
  { database }: Services,
  records: CorrectionRecord[],
): Promise<(record: CorrectionRecord) => Correction> {
  const lines = await database.prisma.consignmentLine.findMany({
    where: { id: { in: records.flatMap(({ lineId }) => lineId ?? []) } },
    select: { id: true, consignmentId: true },
  });
  const numbers = new Map(
    lines.map((line) => [Number(line.id), consignmentNumber(String(line.consignmentId))]),
  );
  return (record) => {
    const { id, kind, unit, lotId, lineId, newUnit, newLotId, before, after, reason, time } = record;
    const consignment = numbers.get(lineId ?? 0) ?? '';
    return {
      id: String(id),
      number: correctionNumber(id),
      kind,
      unit,
      lotId: lotId?.toString() ?? null,
      line: lotId === null ? { consignment, before: String(before), after: String(after) } : null,
      newUnit,
      newLotId: newLotId?.toString() ?? null,
      edits: editsOf(record),
      reason,
      time,
    };
  };
}

export function presentShare(services: Services, share: CorrectionShareRecord): CorrectionShare {
  return {
    lost: String(share.lost),
    found: String(share.found),
    regraded: String(share.regraded),
    restored: String(share.restored),
    compensation: formatCurrency(services, share.compensation),
  };
}

/** A member sees only their own share, and nothing of bins or of other holders. */
export async function listOwnCorrections(
  services: Services,
  memberId: number,
  query: PageQuery,
): Promise<Page<OwnCorrection>> {
  const { correction, correctionShare } = services.database.prisma;
  const where = { memberId };
  const page = await readPage(
    query,
    {
      rows: (window) => correctionShare.findMany({ where, orderBy: { correctionId: 'desc' }, ...window }),
      count: (cap) => correctionShare.count({ where, ...cap }),
    },
    shareFromRow,
  );
  const rows = await correction.findMany({
    where: { id: { in: page.content.map((share) => share.correctionId) } },
  });
  const records = new Map(rows.map((row) => [Number(row.id), correctionFromRow(row)]));
  const present = await correctionPresenter(services, [...records.values()]);
  const content = page.content.flatMap((share) => {
    const record = records.get(share.correctionId);
    if (!record) return [];
    const edits = editsOf(record).filter(({ field }) => SHOWN_FIELDS.includes(field));
    return { ...present(record), edits, ...presentShare(services, share) };
  });
  return { ...page, content };
}
