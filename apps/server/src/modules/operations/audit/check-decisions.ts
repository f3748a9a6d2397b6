import { DAY_MS } from '@partbook/contracts';
import type { DecisionRecord } from '../../../core/approvals/records';
import { decisionFromRow } from '../../../mappers/approvals';
import { scanById } from '../../../platform/database/scan';
import { Tally } from '../../shared/tally';
import type { AuditContext } from './audit-context';

const sumKey = ({ operator, kind, unit }: DecisionRecord): string => `${operator} ${kind} ${unit}`;

/** Nobody went past a threshold alone, and each approval is of a request that says the same. */
export async function checkDecisions(audit: AuditContext): Promise<void> {
  const { queries, report } = audit;
  const sums = new Tally();
  const lastDay = new Set<DecisionRecord>();
  for await (const rows of scanById((chunk) => queries.operatorDecision.findMany(chunk))) {
    const decisions = rows.map(decisionFromRow);
    await checkApproved(audit, decisions);
    await checkAdjustments(audit, decisions);
    for (const decision of decisions.filter(({ approver }) => approver === null)) {
      const { id, kind, amount, threshold, operator, time } = decision;
      for (const old of lastDay) {
        if (time - old.time < DAY_MS) break;
        sums.add(sumKey(old), -BigInt(old.amount));
        lastDay.delete(old);
      }
      lastDay.add(decision);
      sums.add(sumKey(decision), amount);
      if (threshold !== null && (kind === 'RULE' || sums.get(sumKey(decision)) > threshold))
        report(`Decision ${id} needed approval, but ${operator} made it alone`);
    }
  }
}

async function checkApproved({ queries, report }: AuditContext, decisions: DecisionRecord[]): Promise<void> {
  const approved = decisions.filter(({ approver }) => approver !== null);
  const ids = approved.flatMap(({ requestId }) => requestId ?? []);
  const requests = await queries.approvalRequest.findMany({
    where: { id: { in: ids } },
    omit: { contents: true },
  });
  for (const { id, requestId, operator, approver, unit, amount } of approved) {
    if (approver === operator) report(`Decision ${id} was approved by its own requester`);
    const request = requests.find((candidate) => candidate.id === requestId);
    const agrees =
      request?.requester === operator &&
      request.decider === approver &&
      request.unit === unit &&
      request.amount === String(amount);
    if (!agrees) report(`Decision ${id} is not what request ${requestId} asked for`);
  }
}

/** An adjustment rests on nothing but its operator's word, so the two records must agree. */
async function checkAdjustments(
  { queries, report }: AuditContext,
  decisions: DecisionRecord[],
): Promise<void> {
  const byId = new Map<number, DecisionRecord>();
  for (const decision of decisions) {
    const [table, id] = decision.subject.split(' ');
    if (table === 'adjustment') byId.set(Number(id), decision);
  }
  const rows = await queries.adjustment.findMany({ where: { id: { in: [...byId.keys()] } } });
  for (const [id, { operator, unit, amount }] of byId) {
    const row = rows.find((candidate) => Number(candidate.id) === id);
    if (row?.operator !== operator || row.unit !== unit || row.amount !== String(amount))
      report(`Adjustment ${id} is not what ${operator} decided`);
  }
}
