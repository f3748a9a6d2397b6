import { bomRoutes } from '../modules/bom/routes';
import { partRoutes } from '../modules/catalogue/routes';
import { apiKeyRoutes } from '../modules/api-keys/routes';
import { contentRoutes } from '../modules/content/routes';
import { favouriteRoutes } from '../modules/favourites/routes';
import { fundingRoutes } from '../modules/funding/routes';
import { marketRoutes } from '../modules/markets/routes';
import { registrationRoutes } from '../modules/members/routes';
import { notificationRoutes } from '../modules/notices/routes';
import { orderRoutes } from '../modules/orders/routes';
import { paymentAccountRoutes } from '../modules/payment-accounts/routes';
import { postalAddressRoutes } from '../modules/postal-addresses/routes';
import { recordRoutes } from '../modules/records/routes';
import { securityRoutes } from '../modules/security/routes';
import type { Services } from '../modules/services';
import { sessionRoutes } from '../modules/sessions/routes';
import { uploadRoutes } from '../modules/uploads/routes';
import { verificationRoutes } from '../modules/verification/routes';
import { walletRoutes } from '../modules/wallets/routes';
import { warehouseRoutes } from '../modules/warehouse/routes';
import type { Route } from '../platform/http/routes';

const MODULES = [
  sessionRoutes,
  registrationRoutes,
  securityRoutes,
  apiKeyRoutes,
  uploadRoutes,
  notificationRoutes,
  verificationRoutes,
  paymentAccountRoutes,
  postalAddressRoutes,
  walletRoutes,
  warehouseRoutes,
  fundingRoutes,
  recordRoutes,
  contentRoutes,
  marketRoutes,
  orderRoutes,
  favouriteRoutes,
  partRoutes,
  bomRoutes,
];

/** The routes that both modes have. */
export function moduleRoutes(services: Services): Route[] {
  return MODULES.flatMap((routesOf) => routesOf(services));
}
