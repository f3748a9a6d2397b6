import * as z from 'zod';
import { idSchema, noInput, pageOf } from '../schemas/primitives';
import {
  addedWantsSchema,
  checkedLineSchema,
  newWantSchema,
  newWantsSchema,
  stockCheckSchema,
  wantedPartSchema,
  wantedQuerySchema,
  wantQuerySchema,
  wantSchema,
} from '../schemas/want';
import type { EndpointGroup } from './endpoint';

export const wantEndpoints = {
  addWant: {
    method: 'POST',
    path: '/api/exchange/want/add',
    access: 'member',
    summary: 'Ask for a part, in the catalogue or not, and be told when it is offered. Nothing is frozen',
    input: newWantSchema,
    output: wantSchema,
  },
  addWants: {
    method: 'POST',
    path: '/api/exchange/want/add-list',
    access: 'member',
    summary: "Ask for a list of parts, such as what a quote lacks, up to the member's limit",
    requestsPerMinute: 60,
    input: newWantsSchema,
    output: addedWantsSchema,
  },
  withdrawWant: {
    method: 'POST',
    path: '/api/exchange/want/withdraw',
    access: 'member',
    summary: 'Withdraw a want. One that has ended stays as it is',
    input: z.object({ id: idSchema }),
    output: wantSchema,
  },
  withdrawAllWants: {
    method: 'POST',
    path: '/api/exchange/want/withdraw-all',
    access: 'member',
    summary: 'Withdraw every open want',
    input: noInput,
    output: z.object({ withdrawn: z.int() }),
  },
  wants: {
    method: 'GET',
    path: '/api/exchange/want/page',
    access: 'member',
    summary: "The member's wants: first those that are on offer, then the newest",
    input: wantQuerySchema,
    output: pageOf(wantSchema),
  },
  wanted: {
    method: 'GET',
    path: '/market/wanted',
    access: 'public',
    summary: 'What members are asking for, added up by part. Parts with the most buyers come first',
    requestsPerMinute: 600,
    input: wantedQuerySchema,
    output: pageOf(wantedPartSchema),
  },
  checkStock: {
    method: 'POST',
    path: '/api/exchange/want/check-list',
    access: 'member',
    summary: 'The wants, bids, asks and last price for each line of a stock list. Nothing is stored',
    requestsPerMinute: 60,
    safeToRepeat: true,
    input: stockCheckSchema,
    output: z.object({ lines: z.array(checkedLineSchema) }),
  },
} as const satisfies EndpointGroup;
