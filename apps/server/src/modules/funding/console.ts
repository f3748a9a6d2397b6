import {
  assetChainSchema,
  checkedReceivingAccountSchema,
  clientIdSchema,
  hasSameFields,
  idSchema,
  newAdjustmentSchema,
  originalField,
  pageQuerySchema,
  paymentMethodSchema,
  paymentProofSchema,
  plainText,
  reasonSchema,
  searchQuerySchema,
  reconciliationFindingsSchema,
  recordedDepositSchema,
  transactionNumberSchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { withUsernames } from '../accounts/members/usernames';
import type { Services } from '../services';
import { requireApproval } from '../shared/console/approval';
import { editConflict } from '../shared/console/edits';
import { operatorProcedure, router } from '../shared/console/trpc';
import { requireImages } from '../site/uploads/uploads';
import { adjustLedger, listAdjustments } from './operator/adjustments';
import { listNetworks, readAssetChains, saveAssetChain } from './operator/asset-chains';
import {
  confirmDeposit,
  failPayout,
  finishPayout,
  recordDeposit,
  rejectDeposit,
  reverseDeposit,
  reviewWithdrawal,
  takePayout,
} from './operator/decisions';
import { fundingCounts, listDeposits, listWithdrawals } from './operator/queues';
import { readReconciliation, resumePayouts } from './operator/reconcile';
import { RECEIVING_ACCOUNTS } from './settings';

const item = z.object({ id: idSchema });
const refusal = item.extend({ reason: reasonSchema });
const queueQuery = searchQuerySchema.extend({ memberId: idSchema.optional() });

export async function countFunding(
  services: Services,
): Promise<Record<'withdrawals' | 'deposits' | 'reconciliations', number>> {
  const counts = await fundingCounts(services);
  return {
    withdrawals: counts.withdrawalsToReview + counts.withdrawalsToPay,
    deposits: counts.depositsToConfirm,
    reconciliations: Number(counts.payoutsPaused),
  };
}

export const withdrawalRouter = router({
  counts: operatorProcedure.query(({ ctx }) => fundingCounts(ctx.services)),
  list: operatorProcedure
    .input(queueQuery.extend({ queue: z.enum(['REVIEW', 'PAY', 'ALL']) }))
    .query(({ ctx, input }) => listWithdrawals(ctx.services, input)),
  approve: operatorProcedure
    .input(item)
    .mutation(({ ctx, input }) => reviewWithdrawal(ctx.services, { ...input, approve: true })),
  reject: operatorProcedure
    .input(refusal)
    .mutation(({ ctx, input }) => reviewWithdrawal(ctx.services, { ...input, approve: false })),
  take: operatorProcedure
    .input(item.extend({ from: plainText(64).optional() }))
    .mutation(({ ctx, input }) => takePayout(ctx.services, { ...input, operator: ctx.operator.name })),
  markPaid: operatorProcedure
    .input(item.extend({ txid: transactionNumberSchema }))
    .mutation(({ ctx, input }) => finishPayout(ctx.services, { ...input, operator: ctx.operator.name })),
  refund: operatorProcedure
    .input(refusal)
    .mutation(({ ctx, input }) => failPayout(ctx.services, { ...input, operator: ctx.operator.name })),
});

export const depositRouter = router({
  list: operatorProcedure
    .input(queueQuery.extend({ queue: z.enum(['CONFIRM', 'ALL']) }))
    .query(({ ctx, input }) => listDeposits(ctx.services, input)),
  confirm: operatorProcedure
    .input(item.extend(paymentProofSchema.shape))
    .mutation(({ ctx, input }) => confirmDeposit(ctx.services, { ...input, operator: ctx.operator.name })),
  reject: operatorProcedure
    .input(refusal)
    .mutation(({ ctx, input }) => rejectDeposit(ctx.services, { ...input, operator: ctx.operator.name })),
  reverse: operatorProcedure
    .input(refusal)
    .mutation(({ ctx, input }) => reverseDeposit(ctx.services, { ...input, operator: ctx.operator.name })),
  record: operatorProcedure
    .input(recordedDepositSchema)
    .mutation(({ ctx, input }) => recordDeposit(ctx.services, { ...input, operator: ctx.operator.name })),
});

export const adjustmentRouter = router({
  list: operatorProcedure
    .input(pageQuerySchema)
    .query(async ({ ctx, input }) => withUsernames(ctx.services, await listAdjustments(ctx.services, input))),
  create: operatorProcedure
    .input(newAdjustmentSchema.extend({ requestId: clientIdSchema }))
    .mutation(({ ctx, input }) => adjustLedger(ctx.services, { ...input, operator: ctx.operator.name })),
});

export const chainRouter = router({
  read: operatorProcedure.query(async ({ ctx: { services } }) => ({
    networks: await listNetworks(services),
    assets: await readAssetChains(services),
  })),
  save: operatorProcedure
    .input(assetChainSchema.extend(originalField))
    .mutation(({ ctx, input: { original, ...edited } }) => saveAssetChain(ctx.services, edited, original)),
});

export const receivingAccountRouter = router({
  read: operatorProcedure.query(({ ctx }) => ctx.services.settings.read(RECEIVING_ACCOUNTS)),
  save: operatorProcedure
    .input(
      z.object({
        method: paymentMethodSchema,
        account: checkedReceivingAccountSchema.nullable(),
        ...originalField,
      }),
    )
    .mutation(async ({ ctx: { services, approved }, input: { method, account, original } }) => {
      if (account?.qrImage) await requireImages(services, { isPublic: true }, { qrImage: account.qrImage });
      await services.settings.update(RECEIVING_ACCOUNTS, async (accounts) => {
        // An account is never merged by field: one edit's holder and another's number would pay nobody.
        const stored = accounts[method] ?? {};
        if (original && !hasSameFields(stored, original) && !hasSameFields(stored, account ?? {}))
          throw editConflict();
        await requireApproval(services.database.prisma, approved);
        return { ...accounts, [method]: account };
      });
    }),
});

export const reconciliationRouter = router({
  read: operatorProcedure.query(({ ctx }) => readReconciliation(ctx.services)),
  resume: operatorProcedure
    .input(reconciliationFindingsSchema)
    .mutation(({ ctx, input }) => resumePayouts(ctx.services, input, ctx.approved)),
});
