import { DAY_MS, LIMITS } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import type { Command } from '../core/commands';
import type { ExchangeState } from '../core/state';
import { decisionFromRow, readApprovalPolicy } from '../mappers/approvals';
import type { Queries } from '../platform/database/database';

/** For a batch with operators' commands: the settings, what each has decided alone lately, and used approvals. */
export async function prefetchApprovals(
  queries: Queries,
  { prefetched }: ExchangeState,
  commands: Command[],
  time: number,
): Promise<void> {
  const actors = commands.flatMap(({ actor }) => actor ?? []);
  if (actors.length === 0) return;

  async function load(where: Prisma.OperatorDecisionWhereInput): Promise<void> {
    const newest = { orderBy: { time: 'desc' }, take: LIMITS.decisionsAloneADay } as const;
    for (const row of await queries.operatorDecision.findMany({ where, ...newest })) {
      prefetched.decisions.set(Number(row.id), decisionFromRow(row));
    }
  }

  const requestIds = actors.flatMap(({ approval }) => approval?.requestId ?? []);
  if (requestIds.length > 0) await load({ requestId: { in: requestIds } });
  prefetched.approvalPolicy = await readApprovalPolicy(queries);
  const mayBeOn =
    prefetched.approvalPolicy.enabled || commands.some(({ type }) => type === 'setApprovalPolicy');
  if (!mayBeOn) return;
  for (const operator of new Set(actors.map((actor) => actor.operator))) {
    await load({ operator, approver: null, time: { gt: time - DAY_MS } });
  }
}
