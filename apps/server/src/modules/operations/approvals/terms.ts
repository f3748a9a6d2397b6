import { isSameValue } from '@partbook/contracts';

/** One thing that an approver should check, beyond what the request's sentence says. */
export interface Term {
  field: string;
  /** What it replaces, if that is known. */
  before: string | null;
  value: string;
}

type Fields = Record<string, unknown>;

const objectIn = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? { ...value } : {};

function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/**
 * `original` is the requester's word. But a save that differs from it goes through only if it is what is
 * stored, and a field that equals it is left alone, so a false one can hide no change.
 */
function changes(edited: Fields, original: Fields | undefined): Term[] {
  return Object.entries(edited)
    .filter(([field, value]) => !original || !isSameValue(value, original[field]))
    .map(([field, value]) => ({
      field,
      before: original ? textOf(original[field]) : null,
      value: textOf(value),
    }));
}

/** Every field, since an account means something only as a whole. */
function accountTerms(account: Fields, original: Fields): Term[] {
  return Object.keys({ ...original, ...account })
    .map((field) => {
      const [before, value] = [textOf(original[field]), textOf(account[field])];
      return { field, before: before === value || before === '' ? null : before, value };
    })
    .filter(({ before, value }) => before !== null || value !== '');
}

function policyTerms({ enabled, thresholds }: Fields, original: Fields | undefined): Term[] {
  const before = original && { enabled: original.enabled, ...objectIn(original.thresholds) };
  const removed = Object.fromEntries(Object.keys(before ?? {}).map((key) => [key, undefined]));
  return changes({ ...removed, enabled, ...objectIn(thresholds) }, before);
}

export function termsOf(action: string, { original: typedOriginal, ...input }: Fields): Term[] {
  const original = typedOriginal === undefined ? undefined : objectIn(typedOriginal);
  switch (action) {
    case 'receivingAccounts.save':
      return [
        ...changes({ method: input.method }, undefined),
        ...accountTerms(objectIn(input.account), original ?? {}),
      ];
    case 'chains.save':
      return accountTerms(input, original ?? {});
    case 'approvals.savePolicy':
      return policyTerms(input, original);
    case 'assets.create':
    case 'assets.update':
    case 'warehouse.saveTerms':
      return changes(input, original);
    case 'claims.refund':
      return changes({ payer: input.payer }, undefined);
    case 'deposits.record':
      return changes({ method: input.method }, undefined);
    case 'corrections.correctLot': {
      const { before, after } = objectIn(input.seen);
      return changes({ pieces: after }, { pieces: before });
    }
    default:
      return [];
  }
}
