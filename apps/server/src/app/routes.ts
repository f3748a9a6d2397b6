import { apiKeyRoutes } from '../modules/accounts/api-keys/routes';
import { notificationRoutes } from '../modules/accounts/notifications/routes';
import { postalAddressRoutes } from '../modules/accounts/postal-addresses/routes';
import { registrationRoutes } from '../modules/accounts/registration/routes';
import { requestRoutes } from '../modules/accounts/requests/routes';
import { securityRoutes } from '../modules/accounts/security/routes';
import { sessionRoutes } from '../modules/accounts/sessions/routes';
import { verificationRoutes } from '../modules/accounts/verification/routes';
import { paymentAccountRoutes } from '../modules/funding/payment-accounts/routes';
import { recordRoutes } from '../modules/funding/records/routes';
import { fundingRoutes } from '../modules/funding/routes';
import { statementRoutes } from '../modules/funding/statements/routes';
import { walletRoutes } from '../modules/funding/wallets/routes';
import { bomRoutes } from '../modules/parts/bom/routes';
import { savedQuoteRoutes } from '../modules/parts/bom/saved-quote-routes';
import { partRoutes } from '../modules/parts/catalogue/routes';
import { invoiceRoutes } from '../modules/parts/invoices/routes';
import { purchaseRoutes } from '../modules/parts/purchases/routes';
import { sellingRoutes } from '../modules/parts/selling/routes';
import { claimRoutes } from '../modules/parts/claims/routes';
import { wantRoutes } from '../modules/parts/wants/routes';
import { correctionRoutes } from '../modules/parts/corrections/routes';
import { readPartAsset } from '../modules/parts/warehouse/part-asset';
import { tradeNameRoutes } from '../modules/parts/warehouse/providers';
import { storageRoutes } from '../modules/parts/storage/routes';
import { warehouseRoutes } from '../modules/parts/warehouse/routes';
import type { Services } from '../modules/services';
import { contentRoutes } from '../modules/site/content/routes';
import { uploadRoutes } from '../modules/site/uploads/routes';
import { favouriteRoutes } from '../modules/trading/favourites/routes';
import { marketRoutes } from '../modules/trading/markets/routes';
import { orderRoutes } from '../modules/trading/orders/routes';
import type { Route } from '../platform/http/routes';

const MODULES = [
  sessionRoutes,
  requestRoutes,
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
  tradeNameRoutes,
  invoiceRoutes,
  claimRoutes,
  correctionRoutes,
  fundingRoutes,
  recordRoutes,
  statementRoutes,
  storageRoutes,
  contentRoutes,
  (services: Services) => marketRoutes(services, readPartAsset),
  orderRoutes,
  sellingRoutes,
  favouriteRoutes,
  partRoutes,
  bomRoutes,
  purchaseRoutes,
  savedQuoteRoutes,
  wantRoutes,
];

/** The routes that both modes have. */
export function moduleRoutes(services: Services): Route[] {
  return MODULES.flatMap((routesOf) => routesOf(services));
}
