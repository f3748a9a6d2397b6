import type { BinCount, CorrectionPlan, PieceChange } from '@partbook/contracts';
import type { Difference } from '../../../core/corrections/correct-pieces';
import type { LotChange } from '../../../core/corrections/plan';
import type { LotRecord } from '../../../core/inventory/records';
import { findByKeys } from '../../../platform/database/scan';
import type { Services } from '../../services';
import { gradeOf } from '../warehouse/lots';
import { listedUnit, openGrade, otherGrade, packSizeOf, partOf } from './grades';
import { readLot } from './lots';
import { sendCorrection, type Requester } from './request';

export interface Preview {
  plans: CorrectionPlan[];
  /** By member id. */
  usernames: Record<string, string>;
}

export async function readUsernames({ database }: Services, ids: number[]): Promise<Record<string, string>> {
  const members = await findByKeys(ids, (some) =>
    database.prisma.member.findMany({ where: { id: { in: some } }, select: { id: true, username: true } }),
  );
  return Object.fromEntries(members.map(({ id, username }) => [id, username]));
}

async function withNames(services: Services, plans: CorrectionPlan[]): Promise<Preview> {
  const memberIds = plans.flatMap(({ shares }) => shares.map(({ memberId }) => memberId));
  return { plans, usernames: await readUsernames(services, memberIds) };
}

/** The other grade's market is opened only for a confirmed plan that needs it. */
async function gradesOf(
  services: Services,
  { id: lotId, unit }: LotRecord,
  { packSize, seen }: { packSize?: string; seen?: CorrectionPlan },
): Promise<Omit<LotChange, 'kind' | 'quantity'>> {
  const grade = gradeOf(unit);
  const part = await partOf(services, unit);
  const otherUnit =
    seen && seen.regraded !== '0'
      ? await openGrade(services, part, otherGrade(grade), packSize)
      : listedUnit(services, part, otherGrade(grade));
  return { lotId, grade, otherUnit, packSize: packSize ?? packSizeOf(services, part) };
}

export async function previewChange(services: Services, change: PieceChange): Promise<Preview> {
  const { kind, quantity } = change;
  const grades = await gradesOf(services, await readLot(services, Number(change.lotId)), change);
  return withNames(
    services,
    await services.commands.send('previewCorrection', { ...grades, kind, quantity }),
  );
}

export async function correctLot(
  services: Services,
  request: PieceChange & Requester & { seen: CorrectionPlan; reason: string },
): Promise<{ id: string }> {
  const { kind, quantity, seen, reason, operator } = request;
  const lot = await readLot(services, Number(request.lotId));
  const line = await services.database.prisma.consignmentLine.findFirst({ where: { lotId: lot.id } });
  const change = { ...(await gradesOf(services, lot, request)), kind, quantity, seen };
  const lineId = line && Number(line.id);
  return sendCorrection(services, 'correctLot', { ...change, lineId, reason, operator }, request);
}

type Counted = BinCount['differences'][number];

async function readDifference(
  services: Services,
  counted: Counted & { seen?: CorrectionPlan },
): Promise<Difference> {
  const grades = await gradesOf(services, await readLot(services, Number(counted.lotId)), counted);
  return { ...grades, expected: counted.expected, quantity: counted.counted };
}

export async function previewStockTake(services: Services, count: BinCount): Promise<Preview> {
  const differences: Difference[] = [];
  for (const counted of count.differences) differences.push(await readDifference(services, counted));
  return withNames(
    services,
    await services.commands.send('previewStockTake', { bin: count.bin, differences }),
  );
}

interface StockTakeRequest extends Requester {
  bin: string;
  differences: (Counted & { seen: CorrectionPlan })[];
  lotsCounted: number;
  reason: string;
}

export async function takeStock(services: Services, request: StockTakeRequest): Promise<{ id: string }> {
  const { bin, lotsCounted, reason, operator } = request;
  const differences: (Difference & { seen: CorrectionPlan })[] = [];
  for (const counted of request.differences)
    differences.push({ ...(await readDifference(services, counted)), seen: counted.seen });
  return sendCorrection(services, 'takeStock', { bin, differences, lotsCounted, reason, operator }, request);
}
