import * as z from 'zod';
import { LIMITS } from '../limits';
import {
  consignmentLineSchema,
  consignmentSchema,
  consignmentSummarySchema,
  newConsignmentSchema,
  stockListOptionsSchema,
  stockListSchema,
} from '../schemas/consignment';
import { holdingSchema, lotOfferSchema, warehouseTermsSchema } from '../schemas/lot';
import {
  idSchema,
  noInput,
  pageOf,
  pageQuerySchema,
  queryInteger,
  symbolSchema,
  unitSchema,
  uploadIdSchema,
} from '../schemas/primitives';
import {
  listedShipmentSchema,
  newShipmentSchema,
  requestedShipmentSchema,
  shipmentSchema,
} from '../schemas/shipment';
import type { EndpointGroup } from './endpoint';

const byId = z.object({ id: idSchema });

/** One row can have thousands of lines, so a page holds few. */
const shortPageSchema = pageQuerySchema.extend({ pageSize: queryInteger(1, 20).default(10) });

export const warehouseEndpoints = {
  warehouseTerms: {
    method: 'GET',
    path: '/market/warehouse-terms',
    access: 'public',
    summary: "The delivery fee, the storage rate for new lots, and the warehouse's address",
    input: noInput,
    output: warehouseTermsSchema,
  },
  offers: {
    method: 'GET',
    path: '/market/offers',
    access: 'public',
    summary: "The lots behind a part's asks, best first",
    input: z.object({
      symbol: symbolSchema,
      size: queryInteger(1, LIMITS.listedOffers).default(LIMITS.listedOffers),
    }),
    output: z.array(lotOfferSchema),
  },
  offerPhoto: {
    method: 'GET',
    path: '/market/offer-photo',
    access: 'public',
    summary: 'An inspection photo of a lot that is on offer',
    input: z.object({ lotId: idSchema, id: uploadIdSchema }),
    output: z.file(),
  },
  lots: {
    method: 'GET',
    path: '/api/uc/asset/lots',
    access: 'member',
    keyScope: 'READ',
    summary: "The member's share of each lot, of one part, of several or of all, oldest first",
    input: z.object({
      unit: unitSchema.optional(),
      /** Comma-separated. */
      units: z
        .string()
        .transform((list) => list.split(','))
        .pipe(z.array(unitSchema).max(LIMITS.pageSize))
        .optional(),
    }),
    output: z.array(holdingSchema),
  },
  lotPhoto: {
    method: 'GET',
    path: '/api/uc/asset/lot-photo',
    access: 'member',
    keyScope: 'READ',
    summary: 'An inspection photo of a lot that the member holds or has held',
    input: z.object({ lotId: idSchema, id: uploadIdSchema }),
    output: z.file(),
  },
  readStockList: {
    method: 'POST',
    path: '/api/uc/consignment/parse',
    access: 'member',
    summary: 'Read a stock list (CSV, TSV, .xlsx or .xls). Nothing is stored',
    uploadBytes: LIMITS.tableFileBytes,
    requestsPerMinute: 60,
    safeToRepeat: true,
    input: stockListOptionsSchema.extend({ file: z.file() }),
    output: stockListSchema,
  },
  consign: {
    method: 'POST',
    path: '/api/uc/consignment/apply',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Announce parts for the warehouse. A part that the catalogue lacks is proposed',
    requestsPerMinute: 30,
    input: newConsignmentSchema,
    output: consignmentSchema,
  },
  consignments: {
    method: 'GET',
    path: '/api/uc/consignment/record',
    access: 'member',
    keyScope: 'READ',
    summary: 'Consignments with all their lines, newest first',
    input: shortPageSchema,
    output: pageOf(consignmentSchema),
  },
  consignmentSummaries: {
    method: 'GET',
    path: '/api/uc/consignment/summary',
    access: 'member',
    keyScope: 'READ',
    summary: 'Consignments without their lines, newest first',
    input: pageQuerySchema,
    output: pageOf(consignmentSummarySchema),
  },
  consignmentLines: {
    method: 'GET',
    path: '/api/uc/consignment/lines',
    access: 'member',
    keyScope: 'READ',
    summary: "A page of one consignment's lines",
    input: pageQuerySchema.extend(byId.shape),
    output: pageOf(consignmentLineSchema),
  },
  consignment: {
    method: 'GET',
    path: '/api/uc/consignment/detail/{id}',
    access: 'member',
    keyScope: 'READ',
    summary: 'One consignment with all its lines',
    input: byId,
    output: consignmentSchema,
  },
  cancelConsignment: {
    method: 'POST',
    path: '/api/uc/consignment/cancel',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Withdraw the lines of a consignment that have not been counted in',
    input: byId,
    output: consignmentSchema,
  },
  requestShipment: {
    method: 'POST',
    path: '/api/uc/shipment/apply',
    access: 'member',
    summary: 'Have parts delivered to a saved postal address',
    input: newShipmentSchema,
    output: requestedShipmentSchema,
  },
  shipments: {
    method: 'GET',
    path: '/api/uc/shipment/record',
    access: 'member',
    summary: 'Shipments with their packing lists, newest first',
    input: shortPageSchema,
    output: pageOf(listedShipmentSchema),
  },
  shipment: {
    method: 'GET',
    path: '/api/uc/shipment/detail/{id}',
    access: 'member',
    summary: 'One shipment with its packing list',
    input: byId,
    output: listedShipmentSchema,
  },
  cancelShipment: {
    method: 'POST',
    path: '/api/uc/shipment/cancel',
    access: 'member',
    summary: 'Cancel a shipment that is in review',
    input: byId,
    output: shipmentSchema,
  },
} as const satisfies EndpointGroup;
