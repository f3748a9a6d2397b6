import type { ErrorName, FieldMessages, Message } from '@partbook/contracts';

/** An expected "no". A command that returns one has changed nothing. */
export interface Refusal {
  ok: false;
  error: ErrorName;
  message?: Message;
  fields?: FieldMessages;
}

export interface Acceptance<Value> {
  ok: true;
  value: Value;
  /** The id of what the command created, which is handed to a caller who repeats it. */
  subjectId?: string;
}

export type Outcome<Value> = Acceptance<Value> | Refusal;

export function accept<Value>(value: Value, subjectId?: string): Acceptance<Value> {
  return { ok: true, value, subjectId };
}

export function refuse(error: ErrorName, message?: Message): Refusal {
  return { ok: false, error, message };
}

export function refuseField(field: string, message: Message): Refusal {
  return { ok: false, error: 'VALIDATION', fields: { [field]: message } };
}

/** The one thing that a refusal says, for a result that has no room for fields. */
export function messageOf({ error, message, fields = {} }: Refusal): Message {
  return message ?? Object.values(fields)[0] ?? { key: error };
}

/** Stops the batch. The writer then throws its memory away and loads it again. */
export function invariant(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(`Broken invariant: ${what}`);
}
