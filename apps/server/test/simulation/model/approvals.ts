import { isDeepStrictEqual } from 'node:util';
import { DAY, sum, type Books, type Rules } from './books';

/** Whether the command's operator may decide this. If so, the decision is noted. */
export function signOff(books: Books, kind: string, unit: string | null, amount: bigint) {
  if (!books.actor) return true;
  const { operator, approval } = books.actor;
  const isAllowed = approval
    ? approval.approver !== operator &&
      approval.unit === unit &&
      BigInt(approval.amount) === amount &&
      books.decisions.every(({ request }) => request !== approval.requestId)
    : !books.approval.enabled || (kind !== 'RULE' && amount <= leftToday(books, operator, kind, unit));
  if (!isAllowed) {
    books.heldSum = approval ? null : { unit, amount };
    return false;
  }
  const [approver, request] = approval ? [approval.approver, approval.requestId] : [null, null];
  books.decisions.push({ kind, unit, amount, operator, approver, request, time: books.now });
  return true;
}

function leftToday(books: Books, operator: string, kind: string, unit: string | null) {
  const text = books.approval.thresholds[unit ? `${kind}:${unit}` : kind] ?? '0';
  const alone = books.decisions
    .filter((made) => made.operator === operator && made.kind === kind && made.unit === unit)
    .filter(({ approver, time }) => approver === null && time > books.now - DAY);
  return (unit ? books.read(text, unit) : BigInt(text)) - sum(alone.map(({ amount }) => amount));
}

export const approvalRules: Rules = {
  setApprovalPolicy(books, policy) {
    if (isDeepStrictEqual(policy, books.approval)) return true;
    if (!signOff(books, 'RULE', null, 0n)) return false;
    books.approval = policy;
    return true;
  },
};
