import * as z from 'zod';
import { idSchema, noInput, pageOf, pageQuerySchema, plainText, unitSchema } from '../schemas/primitives';
import {
  monthSchema,
  statementBalanceSchema,
  statementLineSchema,
  statementMonthsSchema,
  statementSchema,
} from '../schemas/statement';
import { storageBillPageSchema, storageLineSchema } from '../schemas/storage-bill';
import type { EndpointGroup } from './endpoint';

/** By default, the present one. */
const ofMonth = z.object({ month: monthSchema.optional() });
/** By default, the site's currency. */
const ofAsset = ofMonth.extend({ unit: unitSchema.optional() });

/** Each of these adds up the member's history. */
const report = { method: 'GET', access: 'member', requestsPerMinute: 120 } as const;

export const statementEndpoints = {
  statementMonths: {
    method: 'GET',
    path: '/api/uc/statement/months',
    access: 'member',
    keyScope: 'READ',
    summary: 'The months that the member has statements for',
    input: noInput,
    output: statementMonthsSchema,
  },
  statement: {
    ...report,
    path: '/api/uc/statement',
    keyScope: 'READ',
    summary: "One asset's opening and closing balances in a month, and its totals by kind",
    input: ofAsset,
    output: statementSchema,
  },
  statementLines: {
    ...report,
    path: '/api/uc/statement/lines',
    keyScope: 'READ',
    summary: "A page of a statement's lines, oldest first",
    input: pageQuerySchema.extend(ofAsset.shape),
    output: pageOf(statementLineSchema),
  },
  exportStatement: {
    ...report,
    path: '/api/uc/statement/export',
    keyScope: 'READ',
    summary: 'A statement as CSV, in the language of the request',
    input: ofAsset,
    output: z.file(),
  },
  statementBalances: {
    ...report,
    path: '/api/uc/statement/balances',
    keyScope: 'READ',
    summary: 'The opening and closing balances of every asset and part that the member had in a month',
    input: pageQuerySchema.extend(ofMonth.shape),
    output: pageOf(statementBalanceSchema),
  },
  exportStatementBalances: {
    ...report,
    path: '/api/uc/statement/balances/export',
    keyScope: 'READ',
    summary: "A month's balances as CSV, in the language of the request",
    input: ofMonth,
    output: z.file(),
  },
} as const satisfies EndpointGroup;

export const storageBillEndpoints = {
  storageBills: {
    ...report,
    path: '/api/uc/storage/bills',
    keyScope: 'READ',
    summary: 'Storage bills, newest first: all, those of a month, or those that one finance record paid',
    input: pageQuerySchema.extend({ month: monthSchema.optional(), recordId: idSchema.optional() }),
    output: storageBillPageSchema,
  },
  storageLines: {
    ...report,
    path: '/api/uc/storage/lines',
    keyScope: 'READ',
    summary: 'The lots, days, pieces and rates behind one storage bill',
    input: pageQuerySchema.extend({ bill: plainText(20) }),
    output: pageOf(storageLineSchema),
  },
  exportStorage: {
    ...report,
    path: '/api/uc/storage/export',
    keyScope: 'READ',
    summary: "A month's storage by lot as CSV, in the language of the request",
    input: ofMonth,
    output: z.file(),
  },
} as const satisfies EndpointGroup;
