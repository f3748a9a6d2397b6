import * as z from 'zod';
import {
  consignmentLineSchema,
  consignmentSchema,
  countSchema,
  inspectionSchema,
} from '../schemas/consignment';
import { reasonSchema } from '../schemas/funding';
import {
  dateCodeSchema,
  freeDaysSchema,
  lotDetailsSchema,
  lotTraceSchema,
  positivePiecesSchema,
  warehouseTermsSchema,
} from '../schemas/lot';
import { gradeSchema, makerNameSchema, mpnSchema } from '../schemas/part';
import { decimalSchema, idSchema, symbolSchema, unitSchema } from '../schemas/primitives';
import { shipmentSchema, trackingSchema } from '../schemas/shipment';
import type { EndpointGroup } from './endpoint';

const control = { method: 'POST', access: 'public' } as const;

/** Pieces are a count as well as an amount, so a test may write them either way. */
const countOrAmount = z.preprocess(
  (given: string | number) => (Number.isSafeInteger(given) ? String(given) : given),
  positivePiecesSchema,
);

const lotDecisionSchema = z.object({ lotId: idSchema, reason: reasonSchema.default('Sandbox') });

export const sandboxWarehouseEndpoints = {
  sandboxLot: {
    ...control,
    path: '/api/sandbox/lot',
    summary: 'Give a member an inspected lot. The part and its market are made if they are new',
    input: z.object({
      memberId: idSchema,
      manufacturer: makerNameSchema,
      mpn: mpnSchema,
      grade: gradeSchema,
      quantity: countOrAmount,
      dateCode: dateCodeSchema.min(1),
      provider: lotDetailsSchema.shape.provider,
      bin: lotDetailsSchema.shape.bin,
      amountStep: countOrAmount.default('1'),
      storageFeePerDay: decimalSchema.default('0'),
      freeDays: freeDaysSchema.default(0),
    }),
    output: z.object({ lotId: idSchema, unit: unitSchema, symbol: symbolSchema }),
  },
  sandboxQuarantineLot: {
    ...control,
    path: '/api/sandbox/lot/quarantine',
    summary: 'Quarantine a lot, and list its holders and shipments',
    input: lotDecisionSchema,
    output: lotTraceSchema,
  },
  sandboxEndQuarantine: {
    ...control,
    path: '/api/sandbox/lot/end-quarantine',
    summary: 'Release a quarantined lot, or write it off',
    input: lotDecisionSchema.extend({ release: z.boolean() }),
    output: lotTraceSchema,
  },
  sandboxWarehouseTerms: {
    ...control,
    path: '/api/sandbox/warehouse-terms',
    summary: "Set the warehouse's terms. What is left out takes its default",
    input: warehouseTermsSchema,
    output: warehouseTermsSchema,
  },
  sandboxReceive: {
    ...control,
    path: '/api/sandbox/consignment/receive',
    summary: 'Count a consigned line in. A proposed part is approved first',
    input: countSchema,
    output: consignmentLineSchema,
  },
  sandboxInspect: {
    ...control,
    path: '/api/sandbox/consignment/inspect',
    summary: 'Accept all, some or none of a line that was counted in',
    input: inspectionSchema,
    output: consignmentLineSchema,
  },
  sandboxAcceptConsignment: {
    ...control,
    path: '/api/sandbox/consignment/accept',
    summary: 'Count in and accept all that is open in a consignment, as it was announced',
    input: z.object({ id: idSchema }),
    output: consignmentSchema,
  },
  sandboxReviewShipment: {
    ...control,
    path: '/api/sandbox/shipment/review',
    summary: 'Approve or reject a shipment that is in review',
    input: z.object({ id: idSchema, approve: z.boolean(), reason: reasonSchema.optional() }),
    output: shipmentSchema,
  },
  sandboxSendShipment: {
    ...control,
    path: '/api/sandbox/shipment/send',
    summary: 'Send an approved shipment',
    input: trackingSchema.partial().extend({ id: idSchema }),
    output: shipmentSchema,
  },
} as const satisfies EndpointGroup;
