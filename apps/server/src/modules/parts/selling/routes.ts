import { sellingEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { exportStock } from './export-stock';
import { readPackSizes } from './pack-sizes';
import { previewOffers } from './preview-offers';
import { readPriceSheet } from './price-sheet/read-price-sheet';
import { setOffers } from './set-offers';
import { readStockSheet } from './stock-sheet';

export function sellingRoutes(services: Services): Route[] {
  return implement(sellingEndpoints, {
    setOffers: async (request, { memberId, language }) => ({
      results: await setOffers(services, memberId, request, language),
    }),
    previewOffers: async ({ offers }, { memberId, language }) => ({
      results: await previewOffers(services, memberId, offers, language),
    }),
    stockSheet: (_input, { memberId }) => readStockSheet(services, memberId),
    exportStock: (_input, { memberId, language }) => exportStock(services, memberId, language),
    readPriceSheet: ({ file, ...options }, { memberId }) => readPriceSheet(services, memberId, file, options),
    packSizes: ({ parts }) => readPackSizes(services, parts),
  });
}
