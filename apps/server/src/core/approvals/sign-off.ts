import {
  DAY_MS,
  LIMITS,
  parseUnits,
  thresholdKey,
  ZERO,
  type DecisionKind,
  type Units,
} from '@partbook/contracts';
import { refuse, type Refusal } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import type { Approval, DecisionRecord, Sum } from './records';

interface Decision extends Sum {
  kind: DecisionKind;
  subject: string;
}

export function ruleChange(subject: string): Decision {
  return { kind: 'RULE', unit: null, amount: ZERO, subject };
}

/**
 * Refuses what the command's operator may not decide alone, and otherwise records who decided it. It must be
 * a command's last check, so that only what would succeed is sent for approval or recorded.
 */
export function signOff(context: CommandContext, decision: Decision): Refusal | null {
  const { state, changes, actor, now } = context;
  if (!actor) return null;
  const { operator, approval } = actor;
  const record: DecisionRecord = {
    ...decision,
    id: state.funding.lastIds.decision + 1,
    operator,
    approver: approval?.approver ?? null,
    requestId: approval?.requestId ?? null,
    threshold: thresholdOf(state, decision),
    time: now,
  };
  const refusal = approval ? checkApproval(state, record, approval) : checkAlone(state, record);
  if (refusal) return refusal;

  state.funding.lastIds.decision = record.id;
  state.prefetched.decisions.set(record.id, record);
  changes.decisions.push(record);
  return null;
}

function thresholdOf({ prefetched, assets }: ExchangeState, { kind, unit }: Decision): Units | null {
  const { enabled, thresholds } = prefetched.approvalPolicy;
  if (!enabled) return null;
  const scale = unit === null ? 0 : (assets.get(unit)?.scale ?? 0);
  return parseUnits(thresholds[thresholdKey(kind, unit)] ?? '0', scale) ?? ZERO;
}

function checkAlone({ prefetched }: ExchangeState, record: DecisionRecord): Refusal | null {
  const { kind, unit, amount, operator, threshold, time } = record;
  if (threshold === null) return null;
  const earlier = [...prefetched.decisions.values()].filter(
    (other) => other.operator === operator && other.approver === null && time - other.time < DAY_MS,
  );
  const total = earlier
    .filter((other) => other.kind === kind && other.unit === unit)
    .reduce<bigint>((sum, other) => sum + other.amount, amount);
  // No more were fetched, so the sum could be too low.
  const isSumKnown = earlier.length < LIMITS.decisionsAloneADay;
  if (kind !== 'RULE' && isSumKnown && total <= threshold) return null;
  return refuse('NEEDS_APPROVAL', {
    key: 'NEEDS_APPROVAL',
    values: { unit: unit ?? '', amount: String(amount) },
  });
}

function checkApproval(
  { prefetched }: ExchangeState,
  { operator, unit, amount }: DecisionRecord,
  approval: Approval,
): Refusal | null {
  if (approval.approver === operator) return refuse('FORBIDDEN', { key: 'approvalOwnRequest' });
  const isSpent = [...prefetched.decisions.values()].some(
    ({ requestId }) => requestId === approval.requestId,
  );
  if (isSpent) return refuse('CONFLICT', { key: 'alreadyDecided' });
  const isAsShown = approval.unit === unit && approval.amount === String(amount);
  return isAsShown ? null : refuse('CONFLICT', { key: 'approvalSumChanged' });
}
