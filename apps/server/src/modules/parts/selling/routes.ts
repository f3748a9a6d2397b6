import { sellingEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { previewOffers } from './preview-offers';
import { setOffers } from './set-offers';

export function sellingRoutes(services: Services): Route[] {
  return implement(sellingEndpoints, {
    setOffers: async (request, { memberId, language }) => ({
      results: await setOffers(services, memberId, request, language),
    }),
    previewOffers: async ({ offers }, { memberId, language }) => ({
      results: await previewOffers(services, memberId, offers, language),
    }),
  });
}
