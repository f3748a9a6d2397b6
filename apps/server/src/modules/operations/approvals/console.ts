import {
  approvalPolicySchema,
  idSchema,
  originalField,
  reasonSchema,
  searchQuerySchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { readApprovalPolicy } from '../../../mappers/approvals';
import { AppError } from '../../../platform/app-error';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { ADMINS_FOR_APPROVAL, countAdmins } from '../operators/staff';
import { approveRequest, refuseRequest, withdrawRequest } from './decide';
import { listRequests } from './queue';

const item = z.object({ id: idSchema.transform(Number).pipe(z.int32()) });

export const approvalRouter = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ queue: z.enum(['WAITING', 'ALL']) }))
    .query(({ ctx, input }) => listRequests(ctx.services, input, ctx)),
  approve: operatorProcedure
    .input(item)
    .mutation(({ ctx, input }) => approveRequest(ctx, ctx.operator, input.id)),
  refuse: operatorProcedure
    .input(item.extend({ reason: reasonSchema }))
    .mutation(({ ctx, input }) => refuseRequest(ctx.services, ctx.operator, input)),
  withdraw: operatorProcedure
    .input(item)
    .mutation(({ ctx, input }) => withdrawRequest(ctx.services, ctx.operator, input.id)),
  policy: operatorProcedure.query(({ ctx }) => readApprovalPolicy(ctx.services.database.prisma)),
  savePolicy: operatorProcedure
    .input(approvalPolicySchema.extend(originalField))
    .mutation(async ({ ctx: { services }, input }) => {
      if (input.enabled && (await countAdmins(services.database)) < ADMINS_FOR_APPROVAL)
        throw new AppError('CONFLICT', { message: { key: 'approvalNeedsTwoAdmins' } });
      return services.commands.send('setApprovalPolicy', input);
    }),
});
