import {
  idSchema,
  issuedInvoiceSchema,
  originalField,
  searchQuerySchema,
  sellerSchema,
  reasonSchema,
  voidedInvoiceSchema,
} from '@partbook/contracts';
import * as z from 'zod';
import { rowId } from '../../../platform/database/row-id';
import { withUsernames } from '../../accounts/members/usernames';
import type { Services } from '../../services';
import { editSettings } from '../../shared/console/edits';
import { sentFile } from '../../shared/console/files';
import { formInput, operatorProcedure, router } from '../../shared/console/trpc';
import { issueInvoice, refuseInvoice, voidInvoice } from './decisions';
import { readInvoiceFile } from './invoices';
import { countInvoiceQueues, INVOICE_QUEUES, listQueuedInvoices } from './queue';
import { SELLER_SETTINGS } from './seller';

const byId = z.object({ id: idSchema });

export async function countInvoices(services: Services): Promise<number> {
  const { ISSUE, CORRECT } = await countInvoiceQueues(services);
  return ISSUE + CORRECT;
}

export const invoiceRouter = router({
  list: operatorProcedure
    .input(searchQuerySchema.extend({ queue: z.enum(INVOICE_QUEUES) }))
    .query(async ({ ctx: { services }, input }) =>
      withUsernames(services, await listQueuedInvoices(services, input)),
    ),

  counts: operatorProcedure.query(({ ctx }) => countInvoiceQueues(ctx.services)),

  file: operatorProcedure.input(byId).query(async ({ ctx, input }) => {
    return sentFile(await readInvoiceFile(ctx.services, { id: rowId(input.id) }));
  }),

  issue: operatorProcedure
    .input(formInput(issuedInvoiceSchema.extend(byId.shape)))
    .mutation(({ ctx, input: { id, ...issued } }) => issueInvoice(ctx.services, rowId(id), issued)),

  refuse: operatorProcedure
    .input(byId.extend({ reason: reasonSchema }))
    .mutation(({ ctx, input: { id, reason } }) => refuseInvoice(ctx.services, rowId(id), reason)),

  void: operatorProcedure
    .input(voidedInvoiceSchema.extend(byId.shape))
    .mutation(({ ctx, input: { id, ...decision } }) => voidInvoice(ctx.services, rowId(id), decision)),

  seller: operatorProcedure.query(({ ctx }) => ctx.services.settings.read(SELLER_SETTINGS)),

  saveSeller: operatorProcedure
    .input(sellerSchema.extend(originalField))
    .mutation(({ ctx, input: { original, ...edited } }) =>
      editSettings(ctx.services.settings, SELLER_SETTINGS, edited, original),
    ),
});
