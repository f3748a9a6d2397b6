import { approvalPolicySchema, type ApprovalPolicy, type DecisionKind } from '@partbook/contracts';
import type { OperatorDecision } from '@partbook/prisma/sqlite';
import { APPROVAL_SETTING_KEY } from '../core/approvals/policy';
import type { DecisionRecord } from '../core/approvals/records';
import type { Queries } from '../platform/database/database';
import { storedUnits } from './values';

export function decisionFromRow(row: OperatorDecision): DecisionRecord {
  return {
    ...row,
    id: Number(row.id),
    kind: row.kind as DecisionKind,
    amount: storedUnits(row.amount),
    threshold: row.threshold === null ? null : storedUnits(row.threshold),
    time: Number(row.time),
  };
}

export async function readApprovalPolicy({ setting }: Queries): Promise<ApprovalPolicy> {
  const row = await setting.findUnique({ where: { key: APPROVAL_SETTING_KEY } });
  return approvalPolicySchema.parse(row ? JSON.parse(row.value) : { enabled: false });
}
