import {
  findingSchema,
  idSchema,
  lotDefaultsSchema,
  scanSchema,
  searchQuerySchema,
  wholeStepSchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { withUsernames } from '../../../accounts/members/usernames';
import { operatorProcedure, router } from '../../../shared/console/trpc';
import { readLine } from '../receiving';
import { listQueuedConsignments, readQueuedConsignment } from './consignment-queue';
import { noteFinding } from './findings';
import { listLinesOf, presentQueuedLine } from './line-queue';
import { previewStep } from './preview';
import { scanReel } from './scan';
import { acceptConsignment, approveConsignment, countConsignment } from './whole-steps';

const id = idSchema.transform(Number);

export const consignmentsRouter = router({
  list: operatorProcedure
    .input(searchQuerySchema)
    .query(async ({ ctx: { services }, input }) =>
      withUsernames(services, await listQueuedConsignments(services, input)),
    ),
  read: operatorProcedure
    .input(z.object({ id }))
    .query(({ ctx, input }) => readQueuedConsignment(ctx.services, input.id)),
  lines: operatorProcedure
    .input(
      searchQuerySchema.extend({
        id,
        view: z.enum(['ALL', 'OPEN', 'UNCHECKED', 'DIFFERING']).default('ALL'),
      }),
    )
    .query(({ ctx, input }) => listLinesOf(ctx.services, input)),
  line: operatorProcedure
    .input(z.object({ lineId: idSchema }))
    .query(async ({ ctx: { services }, input }) =>
      presentQueuedLine(services, await readLine(services, input.lineId)),
    ),

  scan: operatorProcedure
    .input(scanSchema.extend({ lineId: idSchema.optional() }))
    .mutation(({ ctx, input }) => scanReel(ctx.services, input)),
  note: operatorProcedure
    .input(z.object({ lineId: idSchema, revision: z.int32().min(0), finding: findingSchema.nullable() }))
    .mutation(({ ctx, input }) => noteFinding(ctx.services, input)),

  preview: operatorProcedure
    .input(
      wholeStepSchema
        .pick({ id: true, scope: true })
        .extend({ status: z.enum(['PROPOSED', 'ANNOUNCED', 'RECEIVED']) }),
    )
    .query(({ ctx, input }) => previewStep(ctx.services, input)),
  approve: operatorProcedure
    .input(wholeStepSchema)
    .mutation(({ ctx, input }) => approveConsignment(ctx.services, input)),
  count: operatorProcedure
    .input(wholeStepSchema)
    .mutation(({ ctx, input }) => countConsignment(ctx.services, input)),
  accept: operatorProcedure
    .input(wholeStepSchema.extend(lotDefaultsSchema.shape))
    .mutation(({ ctx, input }) => acceptConsignment(ctx.services, input)),
});
