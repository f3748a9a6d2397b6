import { AppError, invalidField } from '../app-error';
import type { TableResult } from './refusal';

/** A reader's answer as a route gives it: the table, or a named refusal. */
export function valueOrThrow<Value>(result: TableResult<Value>): Value {
  if (result.ok) return result.value;
  const { error, message, field } = result;
  throw field ? invalidField(field, message) : new AppError(error, { message });
}
