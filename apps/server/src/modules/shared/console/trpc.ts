import { subtle } from 'node:crypto';
import { ERROR_STATUS, faultsOf, heldReplySchema, mayCall, type Language } from '@partbook/contracts';
import { initTRPC, TRPCError } from '@trpc/server';
import * as z from 'zod';
import { AppError, invalidField } from '../../../platform/app-error';
import { asAppError, failureEnvelope } from '../../../platform/http/failure';
import type { Services } from '../../services';
import type { DemoHints } from '../demo-hints';
import { nameParts } from '../name-parts';
import type { Owner } from '../requests/request-records';
import { runOnce } from '../requests/run-once';
import { recordAction, recordOutcome } from './action-log';
import type { ApprovedRequest, HeldCall } from './approval';
import { authenticateOperator } from './sessions';

export interface ConsoleContext {
  services: Services;
  demo: DemoHints | null;
  language: Language;
  address: string;
  /** As sent, unchecked. */
  token: string;
  /** The Idempotency-Key header, unchecked. */
  idempotencyKey: unknown;
  /** Set only by `carryOut`. */
  approved?: ApprovedRequest;
  /** Stores a request for approval, and returns its id. */
  hold: (call: HeldCall) => Promise<number>;
  /** Calls the procedure of an approved request, and returns its reply. */
  carryOut: (action: string, input: unknown, approved: ApprovedRequest) => Promise<unknown>;
}

/** The named refusal behind whatever tRPC caught. */
export function refusalOf({ code, cause }: TRPCError, input: unknown): AppError {
  if (code === 'INTERNAL_SERVER_ERROR') return asAppError(cause);
  if (cause instanceof z.ZodError) return new AppError('VALIDATION', { fields: faultsOf(cause, input) });
  return code === 'NOT_FOUND' ? new AppError('NOT_FOUND') : invalidField('body', { key: 'malformedRequest' });
}

const trpc = initTRPC.context<ConsoleContext>().create({
  errorFormatter({ error, shape, input, ctx }) {
    const failure = failureEnvelope(refusalOf(error, input), ctx?.language ?? 'zh', (message, language) =>
      ctx ? nameParts(ctx.services, message, language) : message,
    );
    const data = { failure, httpStatus: ERROR_STATUS[failure.error] };
    return { code: shape.code, message: failure.message, data };
  },
});

export const { router } = trpc;

type Result = { ok: true; data: unknown } | { ok: false; error: TRPCError };

/** Runs a mutation at most once for an Idempotency-Key header, and keeps its reply for a caller who lost it. */
async function mutateOnce<Given extends Result>(
  { services, idempotencyKey: header }: ConsoleContext,
  { owner, path, input }: { owner: Owner | null; path: string; input: unknown },
  mutate: () => Promise<Given>,
): Promise<Given> {
  if (header === undefined) return mutate();
  const request = { header, owner, contents: [path, await contentsOf(input)] };
  const { data } = await runOnce(services, request, {
    async run() {
      const result: Result = await mutate();
      if (!result.ok) throw result.error;
      return { data: result.data };
    },
    failureOf: (error) => (error instanceof TRPCError ? refusalOf(error, input) : asAppError(error)),
  });
  // tRPC has no way to make a result without running the procedure.
  return { ok: true, data } as Given;
}

/** A form is not JSON, so a file is told from another by its hash. */
async function contentsOf(input: unknown): Promise<unknown> {
  if (!(input instanceof FormData)) return input;
  return Promise.all(
    Array.from(input, async ([name, value]) => {
      if (typeof value === 'string') return [name, value];
      const hash = await subtle.digest('SHA-256', await value.arrayBuffer());
      return [name, Buffer.from(hash).toString('hex')];
    }),
  );
}

export const openProcedure = trpc.procedure.use(async ({ ctx, type, path, getRawInput, next }) => {
  if (type !== 'mutation') return next();
  const input = await getRawInput().catch(() => undefined);
  return mutateOnce(ctx, { owner: null, path, input }, () => next());
});

/**
 * Needs an operator whose roles allow it. Every mutation is logged, refused ones too, and its commands name the
 * operator. One that needs approval is stored as a request, and ends in NEEDS_APPROVAL.
 */
export const operatorProcedure = trpc.procedure.use(async ({ ctx, type, path, getRawInput, next }) => {
  const { approved, address } = ctx;
  const { database, clock, logger, commands } = ctx.services;
  const operator = approved?.requester ?? (await authenticateOperator(database, ctx.token));
  const isAllowed = mayCall(operator.roles, path);
  const actor = { operator: operator.name, approval: approved?.approval };
  const services = { ...ctx.services, commands: commands.actingAs(actor) };
  if (type !== 'mutation' && !isAllowed) throw new AppError('FORBIDDEN');
  if (type !== 'mutation') return next({ ctx: { operator, services } });

  const input = await getRawInput().catch(() => undefined);
  const approver = approved?.approval.approver;
  const action = { operator: operator.name, approver, action: path, input, address, time: clock.now() };
  if (!isAllowed) {
    await recordAction(database, action, 'FORBIDDEN');
    throw new AppError('FORBIDDEN');
  }
  const result = await mutateOnce(ctx, { owner: `operator:${operator.id}`, path, input }, async () => {
    const id = await recordAction(database, action);
    const ran = await next({ ctx: { operator, services } });
    const refusal = ran.ok ? null : refusalOf(ran.error, input);
    const isHeld = refusal?.error === 'NEEDS_APPROVAL';
    const requestId = isHeld && (await ctx.hold({ requester: operator.name, action: path, input, refusal }));
    // The action has happened, so failing to note how must not be reported as its failure.
    await recordOutcome(database, id, refusal?.error ?? 'OK').catch((error: unknown) =>
      logger.error({ err: error, action: id }, "An action's outcome could not be logged"),
    );
    // Up to here a request counts as a success, so that it is kept for a caller who lost the reply.
    return isHeld ? ({ ok: true, data: { sentForApproval: String(requestId) } } as typeof ran) : ran;
  });
  const id = result.ok && heldReplySchema.safeParse(result.data).data?.sentForApproval;
  if (id) throw new AppError('NEEDS_APPROVAL', { message: { key: 'sentForApproval', values: { id } } });
  return result;
});

/** The input of a mutation that takes a file. The client sends a `FormData`. */
export function formInput<Output>(
  fields: z.ZodType<Output, Record<string, unknown>>,
): z.ZodType<Output, FormData> {
  return z
    .instanceof(FormData)
    .transform((form): Record<string, unknown> => Object.fromEntries(form))
    .pipe(fields);
}
