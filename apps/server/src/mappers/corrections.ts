import type { CorrectionKind, LotEdit } from '@partbook/contracts';
import type * as Row from '@partbook/prisma/sqlite';
import type { CorrectionRecord, CorrectionShareRecord } from '../core/inventory/correction-records';
import type { Queries } from '../platform/database/database';
import { scanInChunks } from '../platform/database/scan';
import { storedUnits, unlessNull } from './values';

export function correctionFromRow(row: Row.Correction): CorrectionRecord {
  return {
    ...row,
    id: Number(row.id),
    kind: row.kind as CorrectionKind,
    lotId: unlessNull(row.lotId, Number),
    lineId: unlessNull(row.lineId, Number),
    stockTakeId: unlessNull(row.stockTakeId, Number),
    before: storedUnits(row.before),
    after: storedUnits(row.after),
    newLotId: unlessNull(row.newLotId, Number),
    lineChange: storedUnits(row.lineChange),
    lastTradeId: Number(row.lastTradeId),
    time: Number(row.time),
  };
}

export function editsOf({ edits }: CorrectionRecord): LotEdit[] {
  return JSON.parse(edits);
}

export function shareFromRow(row: Row.CorrectionShare): CorrectionShareRecord {
  return {
    ...row,
    correctionId: Number(row.correctionId),
    originId: unlessNull(row.originId, Number),
    lost: storedUnits(row.lost),
    found: storedUnits(row.found),
    regraded: storedUnits(row.regraded),
    restored: storedUnits(row.restored),
    compensation: storedUnits(row.compensation),
    compensatedTime: unlessNull(row.compensatedTime, Number),
  };
}

export async function readShares(
  { correctionShare }: Queries,
  where: Row.Prisma.CorrectionShareWhereInput,
): Promise<CorrectionShareRecord[]> {
  const shares: CorrectionShareRecord[] = [];
  const chunks = scanInChunks<Row.CorrectionShare>((take, last) =>
    correctionShare.findMany({
      where: {
        AND: [where, { correctionId: { gte: last?.correctionId } }],
        NOT: last && { correctionId: last.correctionId, memberId: { lte: last.memberId } },
      },
      orderBy: [{ correctionId: 'asc' }, { memberId: 'asc' }],
      take,
    }),
  );
  for await (const rows of chunks) shares.push(...rows.map(shareFromRow));
  return shares;
}

/** The ids of a lot's family: the inspected lot first, then those that regrades and broken packs split from it. */
export async function readFamily({ lot }: Queries, lotId: number): Promise<number[]> {
  const row = await lot.findUnique({ where: { id: lotId }, select: { originId: true } });
  const originId = Number(row?.originId ?? lotId);
  const split = await lot.findMany({ where: { originId }, select: { id: true }, orderBy: { id: 'asc' } });
  return [originId, ...split.map(({ id }) => Number(id))];
}
