import {
  countSchema,
  idSchema,
  inspectionSchema,
  lotStatusSchema,
  originalField,
  pageQuerySchema,
  partFieldsSchema,
  reasonSchema,
  scanSchema,
  searchQuerySchema,
  trackingSchema,
  warehouseTermsSchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { withUsernames } from '../../accounts/members/usernames';
import { requireApproval } from '../../shared/console/approval';
import { mergeOrRefuse } from '../../shared/console/edits';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { traceLot } from './holdings';
import { consignmentsRouter } from './intake/console';
import { listLines } from './intake/line-queue';
import { listLotLabels } from './lot-labels';
import { requireScansComplete, scanLot } from './picking/picks';
import { listQueuedShipments, presentQueuedShipment } from './picking/shipment-queue';
import { listLots } from './queues';
import { approveProposal, inspectLine, receiveLine } from './receiving';
import { WAREHOUSE_SETTINGS } from './settings';
import { readShipment } from './shipments';

const id = idSchema.transform(Number);

/** The core's records hold bigints, and the console reads its lists again after every change. */
async function done(change: Promise<unknown>): Promise<null> {
  await change;
  return null;
}

const lines = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ queue: z.enum(['PROPOSED', 'ANNOUNCED', 'RECEIVED', 'CLOSED']) }))
    .query(async ({ ctx, input }) => withUsernames(ctx.services, await listLines(ctx.services, input))),
  approve: operatorProcedure
    .input(partFieldsSchema.extend({ lineId: idSchema }))
    .mutation(({ ctx, input: { lineId, ...fields } }) => approveProposal(ctx.services, lineId, fields)),
  decline: operatorProcedure
    .input(z.object({ lineId: id, reason: reasonSchema }))
    .mutation(({ ctx, input }) => done(ctx.services.commands.send('declineLine', input))),
  receive: operatorProcedure
    .input(countSchema)
    .mutation(({ ctx, input }) => receiveLine(ctx.services, input)),
  inspect: operatorProcedure
    .input(inspectionSchema)
    .mutation(({ ctx, input }) => inspectLine(ctx.services, input)),
});

const shipments = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ queue: z.enum(['REVIEW', 'SEND', 'ALL']) }))
    .query(async ({ ctx, input }) =>
      withUsernames(ctx.services, await listQueuedShipments(ctx.services, input)),
    ),
  read: operatorProcedure
    .input(z.object({ id }))
    .query(async ({ ctx: { services }, input }) =>
      presentQueuedShipment(services, await readShipment(services, null, input.id)),
    ),
  review: operatorProcedure
    .input(z.object({ id, approve: z.boolean(), reason: reasonSchema.optional() }))
    .mutation(({ ctx, input }) => done(ctx.services.commands.send('reviewShipment', input))),
  pick: operatorProcedure
    .input(z.object({ id }))
    .mutation(({ ctx, input }) =>
      done(ctx.services.commands.send('pickShipment', { ...input, operator: ctx.operator.name })),
    ),
  scan: operatorProcedure
    .input(scanSchema)
    .mutation(({ ctx, input }) => scanLot(ctx.services, input, ctx.operator.name)),
  send: operatorProcedure.input(trackingSchema.extend({ id })).mutation(async ({ ctx, input }) => {
    await requireScansComplete(ctx.services, input.id);
    return done(ctx.services.commands.send('sendShipment', input));
  }),
  abandon: operatorProcedure
    .input(z.object({ id, reason: reasonSchema }))
    .mutation(({ ctx, input }) => done(ctx.services.commands.send('abandonShipment', input))),
});

const lotDecision = z.object({ lotId: id, reason: reasonSchema });

const lots = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ status: lotStatusSchema.optional() }))
    .query(async ({ ctx, input }) => withUsernames(ctx.services, await listLots(ctx.services, input))),
  labels: operatorProcedure
    .input(
      pageQuerySchema
        .pick({ pageNo: true })
        .extend({ of: z.union([z.object({ lotId: id }), z.object({ consignmentId: id })]) }),
    )
    .query(({ ctx, input }) => listLotLabels(ctx.services, input.of, input.pageNo)),
  trace: operatorProcedure
    .input(z.object({ lotId: id }))
    .query(({ ctx, input }) => traceLot(ctx.services, input.lotId)),
  quarantine: operatorProcedure
    .input(lotDecision)
    .mutation(({ ctx, input }) => done(ctx.services.commands.send('quarantineLot', input))),
  release: operatorProcedure
    .input(z.object({ lotId: id }))
    .mutation(({ ctx, input }) => done(ctx.services.commands.send('releaseLot', input))),
  /** Gives the id of the correction that keeps who lost how many. */
  writeOff: operatorProcedure.input(lotDecision).mutation(async ({ ctx: { services, operator }, input }) => {
    await services.commands.send('writeOffLot', { ...input, operator: operator.name });
    const { id: correctionId } = await services.database.prisma.correction.findFirstOrThrow({
      where: { lotId: input.lotId, kind: 'WRITE_OFF' },
      orderBy: { id: 'desc' },
    });
    return { id: String(correctionId) };
  }),
});

export const warehouseRouter = router({
  consignments: consignmentsRouter,
  lines,
  shipments,
  lots,
  terms: operatorProcedure.query(({ ctx }) => ctx.services.settings.read(WAREHOUSE_SETTINGS)),
  saveTerms: operatorProcedure
    .input(warehouseTermsSchema.extend(originalField))
    .mutation(({ ctx: { services, approved }, input: { original, ...edited } }) =>
      done(
        services.settings.update(WAREHOUSE_SETTINGS, async (current) => {
          const terms = mergeOrRefuse(current, edited, original);
          if (BigInt(terms.autoShipBelow) !== BigInt(current.autoShipBelow))
            await requireApproval(services.database.prisma, approved);
          return terms;
        }),
      ),
    ),
});
