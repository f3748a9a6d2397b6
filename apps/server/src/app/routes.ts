import { favouriteRoutes } from '../modules/favourites/routes';
import { marketRoutes } from '../modules/markets/routes';
import { orderRoutes } from '../modules/orders/routes';
import type { Services } from '../modules/services';
import { sessionRoutes } from '../modules/sessions/routes';
import { walletRoutes } from '../modules/wallets/routes';
import type { Route } from '../platform/http/routes';

const MODULES = [sessionRoutes, walletRoutes, marketRoutes, orderRoutes, favouriteRoutes];

/** The routes that both modes have. */
export function moduleRoutes(services: Services): Route[] {
  return MODULES.flatMap((routesOf) => routesOf(services));
}
