import { purchaseEndpoints, type PurchaseDetail } from '@partbook/contracts';
import { implement, type MemberCall, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { listPurchases, readPurchase } from './queries';

/** A shipment holds an address, which no API key may read. */
function shownTo({ keyHolderId }: MemberCall, purchase: PurchaseDetail): PurchaseDetail {
  return keyHolderId === null ? purchase : { ...purchase, shipment: null };
}

export function purchaseRoutes(services: Services): Route[] {
  return implement(purchaseEndpoints, {
    async purchases(query, call) {
      const page = await listPurchases(services, call.memberId, query, call.language);
      return { ...page, content: page.content.map((purchase) => shownTo(call, purchase)) };
    },
    purchase: async ({ id }, call) =>
      shownTo(call, await readPurchase(services, call.memberId, Number(id), call.language)),
  });
}
