import {
  ERROR_STATUS,
  errorCode,
  languageOf,
  translate,
  translateFields,
  type FailureEnvelope,
  type Language,
  type Message,
} from '@partbook/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AppError, invalidField } from '../app-error';
import { isOutage } from '../database/outage';

/** Puts the names that people know in place of a message's codes. */
export type Reword = (message: Message, language: Language) => Message;

const AS_WRITTEN: Reword = (message) => message;

export function failureEnvelope(failure: AppError, language: Language, reword = AS_WRITTEN): FailureEnvelope {
  const { error, fields, text } = failure;
  const faults = Object.entries(fields ?? {}).map(
    ([field, fault]) => [field, reword(fault, language)] as const,
  );
  return {
    code: errorCode(error),
    error,
    message: translate(reword(text, language), language),
    data: null,
    fields: error === 'VALIDATION' ? translateFields(Object.fromEntries(faults), language) : undefined,
  };
}

/** The one error handler: whatever was thrown, the caller gets a named failure and no internals. */
export function sendFailure(
  thrown: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
  reword?: Reword,
): void {
  const failure = asAppError(thrown);
  logFailure(request, thrown);
  const envelope = failureEnvelope(failure, languageOf(request.headers['accept-language']), reword);
  void reply.status(ERROR_STATUS[failure.error]).header('cache-control', 'no-store').send(envelope);
}

/** Logs the cause of a failure that is not the caller's: a fault of ours, or an outage. */
export function logFailure(request: FastifyRequest, thrown: unknown, details: object = {}): void {
  if (hasCallerLeft(request, thrown)) return;
  const { error, cause } = asAppError(thrown);
  if (error === 'INTERNAL') request.log.error({ ...details, err: thrown }, 'A request failed');
  else if (error === 'UNAVAILABLE' && isOutage(cause))
    request.log.warn({ ...details, err: cause }, 'A request met an outage');
}

/** A streamed reply is destroyed when its connection closes, which is no fault of ours. */
function hasCallerLeft({ socket }: FastifyRequest, thrown: unknown): boolean {
  const code = thrown instanceof Error && 'code' in thrown ? thrown.code : null;
  return code === 'ERR_STREAM_PREMATURE_CLOSE' && socket.destroyed;
}

export function asAppError(thrown: unknown): AppError {
  if (thrown instanceof AppError) return thrown;
  const status = thrown instanceof Error && 'statusCode' in thrown ? Number(thrown.statusCode) : 500;
  if (status === 404 || status === 403) return new AppError('NOT_FOUND');
  if (status === 413 || status === 414) return new AppError('TOO_LARGE');
  if (status === 429) return new AppError('RATE_LIMITED');
  if (status >= 400 && status < 500) return invalidField('body', { key: 'malformedRequest' });
  // After the statuses, because a body that was cut off has the code of a lost database connection.
  if (isOutage(thrown)) return new AppError('UNAVAILABLE', { cause: thrown });
  return new AppError('INTERNAL');
}
