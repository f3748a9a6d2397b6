import { callTRPCProcedure, TRPCError, type AnyTRPCProcedure } from '@trpc/server';
import type * as z from 'zod';
import { fileRequest } from '../modules/operations/approvals/requests';
import { refusalOf, type ConsoleContext } from '../modules/shared/console/trpc';
import { consoleRouter } from './console-router';

/** tRPC keeps every procedure under its whole path too. */
const PROCEDURES = consoleRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>;

/** Gives a call's context the two steps of an approval that need the whole router. */
export function withApprovals(call: Omit<ConsoleContext, 'hold' | 'carryOut'>): ConsoleContext {
  const context: ConsoleContext = {
    ...call,
    hold(held) {
      const schema = PROCEDURES[held.action]?._def.inputs[0] as z.ZodType;
      return fileRequest(call.services, held, schema.parse(held.input));
    },
    async carryOut(path, input, approved) {
      try {
        return (await callTRPCProcedure({
          router: consoleRouter,
          ctx: { ...context, approved, idempotencyKey: undefined },
          type: 'mutation',
          path,
          getRawInput: () => Promise.resolve(input),
          signal: undefined,
          batchIndex: 0,
        })) as unknown;
      } catch (error) {
        throw error instanceof TRPCError ? refusalOf(error, input) : error;
      }
    },
  };
  return context;
}
