import { favouriteRoutes } from '../modules/favourites/routes';
import { marketRoutes } from '../modules/markets/routes';
import { notificationRoutes } from '../modules/notices/routes';
import { orderRoutes } from '../modules/orders/routes';
import type { Services } from '../modules/services';
import { sessionRoutes } from '../modules/sessions/routes';
import { uploadRoutes } from '../modules/uploads/routes';
import { walletRoutes } from '../modules/wallets/routes';
import type { Route } from '../platform/http/routes';

const MODULES = [
  sessionRoutes,
  uploadRoutes,
  notificationRoutes,
  walletRoutes,
  marketRoutes,
  orderRoutes,
  favouriteRoutes,
];

/** The routes that both modes have. */
export function moduleRoutes(services: Services): Route[] {
  return MODULES.flatMap((routesOf) => routesOf(services));
}
