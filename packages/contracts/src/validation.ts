import type * as z from 'zod';
import type { Language } from './language';
import { isMessageKey, translate, type Message, type MessageKey } from './messages/catalogue';

export type FieldMessages = Record<string, Message>;

export type Validated<Value> = { ok: true; value: Value } | { ok: false; fields: FieldMessages };

/** Names a schema rule's message. The key travels in zod's issue and is translated where it is shown. */
export function says(key: MessageKey): { error: MessageKey } {
  return { error: key };
}

/** Checks input against a schema, and gives the first fault of each field. Forms and routes share it. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Validated<z.output<Schema>> {
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, value: result.data };
  return { ok: false, fields: faultsOf(result.error, input) };
}

export function faultsOf(error: z.ZodError, input: unknown): FieldMessages {
  const faults = new Map<string, Message>();
  for (const issue of error.issues) {
    const field = issue.path.join('.') || 'body';
    if (!faults.has(field)) faults.set(field, messageOf(issue, valueAt(input, issue.path)));
  }
  return Object.fromEntries(faults);
}

export function translateFields(fields: FieldMessages, language: Language): Record<string, string> {
  const entries = Object.entries(fields).map(([field, message]) => [field, translate(message, language)]);
  return Object.fromEntries(entries);
}

function valueAt(input: unknown, path: PropertyKey[]): unknown {
  let value = input;
  for (const step of path) {
    if (typeof value !== 'object' || value === null) return undefined;
    value = Reflect.get(value, step);
  }
  return value;
}

function messageOf(issue: z.core.$ZodIssue, value: unknown): Message {
  if (isMessageKey(issue.message)) return { key: issue.message };
  if (value === undefined || value === null || value === '') return { key: 'required' };

  switch (issue.code) {
    case 'too_small':
      return {
        key: issue.origin === 'string' ? 'tooShort' : 'atLeast',
        values: { limit: String(issue.minimum) },
      };
    case 'too_big':
      return { key: tooBigKey(issue.origin), values: { limit: String(issue.maximum) } };
    case 'invalid_value':
      return { key: 'oneOf', values: { values: issue.values.map(String).join(', ') } };
    case 'invalid_type':
      return { key: issue.expected === 'int' ? 'wholeNumber' : 'invalid' };
    default:
      return { key: 'invalid' };
  }
}

function tooBigKey(origin: string): MessageKey {
  if (origin === 'string') return 'tooLong';
  return origin === 'array' ? 'tooMany' : 'atMost';
}
