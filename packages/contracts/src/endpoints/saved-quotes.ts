import * as z from 'zod';
import { LIMITS } from '../limits';
import { noInput } from '../schemas/primitives';
import {
  linkTokenSchema,
  quoteContentsSchema,
  quoteDocumentSchema,
  quoteSaveSchema,
  savedQuoteSchema,
  sharedQuoteSchema,
} from '../schemas/saved-quote';
import type { EndpointGroup } from './endpoint';

const byId = quoteDocumentSchema.pick({ id: true });
const link = z.object({ linkToken: linkTokenSchema });

export const savedQuoteEndpoints = {
  exportQuote: {
    method: 'POST',
    path: '/api/exchange/bom/export',
    access: 'public',
    keyScope: 'READ',
    summary: 'A quote as a CSV file, which can be uploaded again',
    bodyBytes: LIMITS.quoteBodyBytes,
    requestsPerMinute: 30,
    safeToRepeat: true,
    input: quoteContentsSchema,
    output: z.file(),
  },
  savedQuotes: {
    method: 'GET',
    path: '/api/exchange/bom/saved',
    access: 'member',
    keyScope: 'READ',
    summary: 'Saved quotes, the latest changed first',
    input: noInput,
    output: z.array(savedQuoteSchema),
  },
  savedQuote: {
    method: 'GET',
    path: '/api/exchange/bom/saved/{id}',
    access: 'member',
    keyScope: 'READ',
    summary: "A saved quote's lines, and what was ordered from it",
    input: byId,
    output: quoteDocumentSchema,
  },
  saveQuote: {
    method: 'POST',
    path: '/api/exchange/bom/save',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Save a quote, or replace the one with this id',
    bodyBytes: LIMITS.quoteBodyBytes,
    input: quoteSaveSchema,
    output: savedQuoteSchema,
  },
  deleteQuote: {
    method: 'POST',
    path: '/api/exchange/bom/delete',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Delete a saved quote, and its link',
    input: byId,
    output: z.null(),
  },
  shareQuote: {
    method: 'POST',
    path: '/api/exchange/bom/share',
    access: 'member',
    summary: 'Give a saved quote a read-only link, or get the one that it has',
    input: byId,
    output: link,
  },
  unshareQuote: {
    method: 'POST',
    path: '/api/exchange/bom/unshare',
    access: 'member',
    summary: "Withdraw a saved quote's link for good",
    input: byId,
    output: z.null(),
  },
  sharedQuote: {
    method: 'GET',
    path: '/api/exchange/bom/shared/{linkToken}',
    access: 'public',
    summary: 'The lines of the quote that a read-only link leads to',
    requestsPerMinute: 60,
    input: link,
    output: sharedQuoteSchema,
  },
} as const satisfies EndpointGroup;
