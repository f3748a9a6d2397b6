import { monthSchema, timeSchema } from '@partbook/contracts';
import * as z from 'zod';
import { readTreasury } from '../../funding/operator/treasury';
import { readMonth } from '../../funding/statements/read-month';
import { sentFile } from '../../shared/console/files';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { monthNameAt } from '../../shared/months';
import { auditInWorker } from '../audit/audit-in-worker';
import { readFeeIncome } from './fee-income';
import { exportJournal } from './journal';
import { exportTrialBalance, readTrialBalance } from './trial-balance';

const feeQuerySchema = z.object({ from: timeSchema.optional(), to: timeSchema.optional() });

const monthProcedure = operatorProcedure
  .input(z.object({ month: monthSchema }))
  .use(async ({ ctx, input, next }) => next({ ctx: { month: await readMonth(ctx.services, input.month) } }));

export const accountingRouter = router({
  /** It changes nothing, but as a mutation it is run only when asked for, and is logged. */
  audit: operatorProcedure.mutation(async ({ ctx: { services } }) => ({
    ...(await auditInWorker(services)),
    time: services.clock.now(),
  })),
  treasury: operatorProcedure.query(({ ctx }) => readTreasury(ctx.services)),
  feeIncome: operatorProcedure
    .input(feeQuerySchema)
    .query(({ ctx, input }) => readFeeIncome(ctx.services, input)),
  months: operatorProcedure.query(async ({ ctx: { services } }) => {
    const { name: current, timezone } = await readMonth(services, undefined);
    const oldest = await services.database.prisma.transfer.findFirst({ orderBy: { id: 'asc' } });
    return { current, first: oldest ? monthNameAt(Number(oldest.time), timezone) : current };
  }),
  trialBalance: monthProcedure.query(({ ctx }) => readTrialBalance(ctx.services, ctx.month, ctx.language)),
  exportTrialBalance: monthProcedure.query(async ({ ctx }) =>
    sentFile(await exportTrialBalance(ctx.services, ctx.month, ctx.language)),
  ),
  exportJournal: monthProcedure.query(async ({ ctx }) =>
    sentFile(await exportJournal(ctx.services, ctx.month, ctx.language)),
  ),
});
