import * as z from 'zod';
import { says } from '../validation';
import { TAX_NUMBER } from './check-digits';
import { requiredText, typedNumber } from './form-fields';
import { holdReasonSchema, reviewReasonSchema, withdrawalStatusSchema } from './funding';
import { positivePiecesSchema } from './lot';
import { fundPasswordSchema } from './member';
import { gradeSchema } from './part';
import { postalAddressFieldsSchema } from './postal-address';
import { clientIdSchema, decimalSchema, figureSchema, idSchema, timeSchema, unitSchema } from './primitives';

/** What a packing list and a notice call a shipment. */
export function shipmentNumber(id: number | string): string {
  return `S${String(id).padStart(6, '0')}`;
}

export const shipmentFailureSchema = z.enum(['REJECTED', 'CANCELED', 'QUARANTINED', 'CORRECTED']);
export type ShipmentFailure = z.infer<typeof shipmentFailureSchema>;

/** For an invoice. A person has no tax number. */
export const invoiceSchema = z.object({
  title: requiredText('invoiceTitleRequired', 100),
  taxNumber: typedNumber('invoiceTaxNumberWrong')
    .overwrite((number) => number.replace(/[./]/g, ''))
    .refine((number) => TAX_NUMBER.test(number), says('invoiceTaxNumberWrong'))
    .optional(),
});

const itemsSchema = z
  .array(z.object({ unit: unitSchema, quantity: positivePiecesSchema, lotId: idSchema.nullish() }))
  .min(1, says('shipmentEmpty'));

export const newShipmentSchema = z.object({
  items: itemsSchema,
  addressId: z.string(says('shipmentAddressRequired')).pipe(idSchema),
  invoice: invoiceSchema.optional(),
  /** The whole delivery fee that the member agrees to. If it comes to more, the request is refused. */
  fee: decimalSchema.optional(),
  fundPassword: fundPasswordSchema,
  requestId: clientIdSchema,
});
export type NewShipment = z.output<typeof newShipmentSchema>;

export const trackingSchema = z.object({
  carrier: requiredText('carrierRequired', 40),
  trackingNumber: requiredText('trackingNumberRequired', 60),
});

/** The pieces of one lot in a shipment: a line of its packing list. */
export const packedLotSchema = z.object({
  unit: unitSchema,
  mpn: z.string(),
  manufacturer: z.string(),
  grade: gradeSchema,
  lotId: idSchema,
  dateCode: z.string(),
  makerLotCode: z.string(),
  packaging: z.string(),
  quantity: figureSchema,
});
export type PackedLot = z.infer<typeof packedLotSchema>;

export const shipmentSchema = z.object({
  id: idSchema,
  number: z.string(),
  status: withdrawalStatusSchema,
  reviewReasons: z.array(reviewReasonSchema),
  failure: shipmentFailureSchema.nullable(),
  reason: z.string().nullable(),
  destination: postalAddressFieldsSchema,
  invoice: invoiceSchema.nullable(),
  fee: figureSchema,
  carrier: z.string().nullable(),
  trackingNumber: z.string().nullable(),
  items: z.array(packedLotSchema),
  time: timeSchema,
  updatedTime: timeSchema,
});
export type Shipment = z.infer<typeof shipmentSchema>;

/** The first parcel of a request, which has others if it names more parts than one holds. */
export const requestedShipmentSchema = shipmentSchema.extend({
  /** All of them, this one included. */
  parcels: z.array(shipmentSchema.pick({ id: true, number: true })),
  /** Why the last parcels were not made, if pieces or funds left between the check and their turn. */
  refusal: z.string().nullable(),
});
export type RequestedShipment = z.infer<typeof requestedShipmentSchema>;

export const listedShipmentSchema = shipmentSchema.extend({ heldBy: holdReasonSchema.nullable() });
export type ListedShipment = z.infer<typeof listedShipmentSchema>;
