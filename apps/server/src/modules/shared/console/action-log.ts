import type { Database, Queries } from '../../../platform/database/database';

/** A field with such a name is never logged, at any depth. */
const SECRET_FIELD = /password|secret|token|totp|^(code|(id|card|account|licence)?number)$/i;
const HIDDEN = '***';
const TEXT_CHARACTERS = 200;
const INPUT_CHARACTERS = 4000;

/** Stands for the operator of an action that was taken on the server. */
export const COMMAND_LINE = '(command line)';

/** What the log calls a name that is no operator's, since it may be a password in the wrong field. */
export const STRANGER = '(unknown)';

export interface Action {
  operator: string;
  approver?: string;
  action: string;
  input: unknown;
  address: string;
  time: number;
}

function loggable(field: string, value: unknown): unknown {
  if (SECRET_FIELD.test(field)) return HIDDEN;
  if (value instanceof FormData) return Object.fromEntries(value);
  if (value instanceof File) return `${value.size} bytes`;
  const isLong = typeof value === 'string' && value.length > TEXT_CHARACTERS;
  return isLong ? `${value.slice(0, TEXT_CHARACTERS)}…` : value;
}

/** Returns the entry's id. Without an outcome, `recordOutcome` follows. */
export async function recordAction(
  { prisma }: { prisma: Queries },
  action: Action,
  outcome?: string,
): Promise<number> {
  const characters = Array.from(JSON.stringify(action.input ?? {}, loggable));
  const input = characters.slice(0, INPUT_CHARACTERS).join('');
  return (await prisma.operatorAction.create({ data: { ...action, input, outcome } })).id;
}

export async function recordOutcome({ prisma }: Database, id: number, outcome: string): Promise<void> {
  await prisma.operatorAction.update({ where: { id }, data: { outcome } });
}
