import * as z from 'zod';
import { recordFilterSchema, recordPageSchema } from '../schemas/finance-record';
import { orderFilterSchema } from '../schemas/order';
import { pageQuerySchema } from '../schemas/primitives';
import { timeZoneSchema } from '../schemas/settings';
import type { EndpointGroup } from './endpoint';

/** The zone that an export's times are written in. By default it is the site's. */
const exportOptions = { timezone: timeZoneSchema.optional() };

export const recordEndpoints = {
  financeRecords: {
    method: 'GET',
    path: '/api/uc/asset/record',
    access: 'member',
    keyScope: 'READ',
    summary: "Every movement of the member's funds",
    input: pageQuerySchema.extend(recordFilterSchema.shape),
    output: recordPageSchema,
  },
  exportFinanceRecords: {
    method: 'GET',
    path: '/api/uc/asset/record/export',
    access: 'member',
    keyScope: 'READ',
    summary: 'Finance records as CSV, in the language of the request',
    input: recordFilterSchema.extend(exportOptions),
    output: z.file(),
  },
  exportOrderHistory: {
    method: 'GET',
    path: '/api/exchange/order/history/export',
    access: 'member',
    keyScope: 'READ',
    summary: 'Completed and cancelled orders as CSV, in the language of the request',
    input: orderFilterSchema.extend(exportOptions),
    output: z.file(),
  },
} as const satisfies EndpointGroup;
