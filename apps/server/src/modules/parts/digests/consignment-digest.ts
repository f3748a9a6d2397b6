import type { LineStatus } from '@partbook/contracts';
import type { ConsignmentLine } from '@partbook/prisma/sqlite';
import { lineFromRow } from '../../../mappers/warehouse';
import { collect, mapChunks, scanInChunks } from '../../../platform/database/scan';
import { deliverNotice } from '../../accounts/notifications/deliver';
import type { Services } from '../../services';
import { describeConsignment, type Stage } from './consignment-summary';

/** The stages at which a whole step is done. The others are told only if the warehouse pauses in them. */
const TOLD_AT_ONCE: Stage[] = ['REVIEWED', 'COUNTED', 'FINISHED'];

/** Tells the consignor of the stage that a consignment is in. There are five stages, and each is told once. */
export async function digestConsignment(
  services: Services,
  consignmentId: number,
  isLate: boolean,
): Promise<void> {
  const { prisma } = services.database;
  const groups = await prisma.consignmentLine.groupBy({ by: ['status'], where: { consignmentId } });
  const stage = stageOf(new Set(groups.map(({ status }) => status as LineStatus)));
  if (stage === null || !(isLate || TOLD_AT_ONCE.includes(stage))) return;
  const id = `consignment:${consignmentId}:${stage}`;
  if (await prisma.notification.findUnique({ where: { jobId: id }, select: { id: true } })) return;

  const rows = scanInChunks<ConsignmentLine>((take, last) =>
    prisma.consignmentLine.findMany({
      where: { consignmentId, id: { gt: last?.id } },
      orderBy: { id: 'asc' },
      take,
    }),
  );
  const lines = await collect(mapChunks(rows, lineFromRow));
  // If the warehouse has gone on meanwhile, the job of that change tells.
  if (!lines[0] || stageOf(new Set(lines.map(({ status }) => status))) !== stage) return;
  await deliverNotice(services, id, lines[0].memberId, describeConsignment(consignmentId, stage, lines));
}

/** From the statuses that its lines have. Null if the member has cancelled them all. */
function stageOf(statuses: Set<LineStatus>): Stage | null {
  const isUncounted = statuses.has('PROPOSED') || statuses.has('ANNOUNCED');
  if (!isUncounted && !statuses.has('RECEIVED'))
    return statuses.has('INSPECTED') || statuses.has('DECLINED') ? 'FINISHED' : null;
  if (statuses.has('INSPECTED')) return 'INSPECTING';
  if (!isUncounted) return 'COUNTED';
  return statuses.has('PROPOSED') || statuses.has('RECEIVED') ? 'STARTED' : 'REVIEWED';
}
