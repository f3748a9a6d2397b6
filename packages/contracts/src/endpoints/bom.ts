import * as z from 'zod';
import { LIMITS } from '../limits';
import { bomOptionsSchema, parsedBomSchema } from '../schemas/bom';
import { bidResultSchema, bidsSchema, purchaseResultSchema, purchaseSchema } from '../schemas/purchase';
import {
  likelyPartsRequestSchema,
  likelyPartsSchema,
  quoteRequestSchema,
  quoteSchema,
} from '../schemas/quote';
import { partChoicesSchema } from '../schemas/suggestion';
import type { EndpointGroup } from './endpoint';

export const bomEndpoints = {
  parseBom: {
    method: 'POST',
    path: '/api/exchange/bom/parse',
    access: 'public',
    summary: 'Read the lines of a bill of materials from a CSV, TSV or Excel file',
    uploadBytes: LIMITS.tableFileBytes,
    requestsPerMinute: 60,
    safeToRepeat: true,
    input: bomOptionsSchema.extend({ file: z.file() }),
    output: parsedBomSchema,
  },
  quoteBom: {
    method: 'POST',
    path: '/api/exchange/bom/quote',
    access: 'public',
    keyScope: 'READ',
    summary: "Price lines against the live asks. With a token, the member's own asks end the walk",
    bodyBytes: LIMITS.quoteBodyBytes,
    requestsPerMinute: 240,
    safeToRepeat: true,
    input: quoteRequestSchema,
    output: quoteSchema,
  },
  likelyParts: {
    method: 'POST',
    path: '/api/exchange/bom/candidates',
    access: 'public',
    keyScope: 'READ',
    summary: 'The parts that could fill a line of a quote, whether or not it has an exact match',
    requestsPerMinute: 240,
    safeToRepeat: true,
    input: likelyPartsRequestSchema,
    output: likelyPartsSchema,
  },
  rememberChoices: {
    method: 'POST',
    path: '/api/exchange/bom/choices',
    access: 'member',
    keyScope: 'TRADE',
    summary: "Remember or forget the parts that were chosen for lines, for the member's later quotes",
    requestsPerMinute: 240,
    safeToRepeat: true,
    input: z.object({ choices: partChoicesSchema }),
    output: z.null(),
  },
  buyBom: {
    method: 'POST',
    path: '/api/exchange/bom/buy',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Buy each line with an IOC order at no more than its price, and ship what was bought',
    input: purchaseSchema,
    output: purchaseResultSchema,
  },
  bidForBom: {
    method: 'POST',
    path: '/api/exchange/bom/bid',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Leave a bid for each line. A bid takes any lot',
    input: bidsSchema,
    output: bidResultSchema,
  },
} as const satisfies EndpointGroup;
