import {
  binCountSchema,
  binSchema,
  clientIdSchema,
  compensationSchema,
  correctionPlanSchema,
  editableLotSchema,
  idSchema,
  LIMITS,
  lineRecountSchema,
  pageQuerySchema,
  pieceChangeSchema,
  reasonSchema,
  searchQuerySchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { operatorProcedure, router } from '../../shared/console/trpc';
import { listBins, listStockTakes, readBin } from './bins';
import { listCorrections } from './history';
import { recountLine } from './lines';
import { readLosses } from './losses';
import { editDetails, moveLot, readCorrectableLot } from './lots';
import { correctLot, previewChange, previewStockTake, takeStock } from './pieces';
import { sendCorrection } from './request';

const id = idSchema.transform(Number);
const once = { requestId: clientIdSchema };
const decision = { reason: reasonSchema, ...once };
const seenPlan = { seen: correctionPlanSchema };

const stockTakeSchema = binCountSchema.extend({
  differences: z
    .array(binCountSchema.shape.differences.element.extend(seenPlan))
    .max(LIMITS.stockTakeDifferences),
  lotsCounted: z.int32().min(1),
  ...decision,
});

const stockTakes = router({
  bins: operatorProcedure
    .input(searchQuerySchema.pick({ search: true }))
    .query(({ ctx, input }) => listBins(ctx.services, input)),
  bin: operatorProcedure
    .input(z.object({ bin: binSchema }))
    .query(({ ctx, input }) => readBin(ctx.services, input.bin)),
  preview: operatorProcedure
    .input(binCountSchema)
    .query(({ ctx, input }) => previewStockTake(ctx.services, input)),
  record: operatorProcedure
    .input(stockTakeSchema)
    .mutation(({ ctx, input }) => takeStock(ctx.services, { ...input, operator: ctx.operator.name })),
  list: operatorProcedure
    .input(pageQuerySchema)
    .query(({ ctx, input }) => listStockTakes(ctx.services, input)),
});

export const correctionRouter = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ lotId: id.optional(), stockTakeId: id.optional() }))
    .query(({ ctx, input }) => listCorrections(ctx.services, input)),
  recountLine: operatorProcedure
    .input(lineRecountSchema.extend(once))
    .mutation(({ ctx, input }) => recountLine(ctx.services, { ...input, operator: ctx.operator.name })),
  lot: operatorProcedure
    .input(z.object({ lotId: id }))
    .query(({ ctx, input }) => readCorrectableLot(ctx.services, input.lotId)),
  editDetails: operatorProcedure
    .input(z.object({ lotId: id, details: editableLotSchema, seen: editableLotSchema, ...decision }))
    .mutation(({ ctx, input }) => editDetails(ctx.services, { ...input, operator: ctx.operator.name })),
  move: operatorProcedure
    .input(z.object({ lotId: id, from: binSchema, bin: binSchema, ...decision }))
    .mutation(({ ctx, input }) => moveLot(ctx.services, { ...input, operator: ctx.operator.name })),
  preview: operatorProcedure
    .input(pieceChangeSchema)
    .query(({ ctx, input }) => previewChange(ctx.services, input)),
  correctLot: operatorProcedure
    .input(pieceChangeSchema.extend({ ...seenPlan, ...decision }))
    .mutation(({ ctx, input }) => correctLot(ctx.services, { ...input, operator: ctx.operator.name })),
  losses: operatorProcedure
    .input(z.object({ correctionId: id }))
    .query(({ ctx, input }) => readLosses(ctx.services, input.correctionId)),
  compensate: operatorProcedure.input(compensationSchema.extend(once)).mutation(({ ctx, input }) => {
    const { payments, requestId } = input;
    const command = { correctionId: Number(input.correctionId), payments, operator: ctx.operator.name };
    return sendCorrection(ctx.services, 'compensateLosses', command, { ...command, requestId });
  }),
  stockTakes,
});
