import { contentRoutes } from '@/features/content/routes';
import { exchangeRoutes } from '@/features/exchange/routes';
import { homeRoutes } from '@/features/home/routes';
import { inboxRoutes } from '@/features/inbox/routes';
import { installRoutes } from '@/features/install/routes';
import { loginRoutes } from '@/features/login/routes';
import { partRoutes } from '@/features/parts/routes';
import { registrationRoutes } from '@/features/registration/routes';
import { userCentreRoutes } from '@/features/user-centre/routes';

/** Each feature lists its own pages in its `routes.ts`. A browser test visits every one. */
export const featureRoutes = [
  ...homeRoutes,
  ...contentRoutes,
  ...installRoutes,
  ...exchangeRoutes,
  ...partRoutes,
  ...loginRoutes,
  ...registrationRoutes,
  ...inboxRoutes,
  ...userCentreRoutes,
];
