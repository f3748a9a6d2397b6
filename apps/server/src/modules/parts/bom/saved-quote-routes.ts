import { savedQuoteEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { exportQuote } from './export-quote';
import { callerOf } from './caller';
import {
  deleteQuote,
  listSavedQuotes,
  readSavedQuote,
  readSharedQuote,
  saveQuote,
  shareQuote,
  unshareQuote,
} from './saved-quotes';

export function savedQuoteRoutes(services: Services): Route[] {
  return implement(savedQuoteEndpoints, {
    exportQuote: async (contents, call) => exportQuote(services, contents, await callerOf(services, call)),
    savedQuotes: (_input, { memberId }) => listSavedQuotes(services, memberId),
    savedQuote: ({ id }, { memberId }) => readSavedQuote(services, memberId, id),
    saveQuote: (document, { memberId }) => saveQuote(services, memberId, document),
    deleteQuote: ({ id }, { memberId }) => deleteQuote(services, memberId, id),
    shareQuote: ({ id }, { memberId }) => shareQuote(services, memberId, id),
    unshareQuote: ({ id }, { memberId }) => unshareQuote(services, memberId, id),
    sharedQuote: ({ linkToken }) => readSharedQuote(services, linkToken),
  });
}
