import { createBrowserRouter } from 'react-router-dom';
import { consoleRoute } from '@/features/console/routes';
import { exchangeRoutes } from '@/features/exchange/routes';
import { inboxRoutes } from '@/features/inbox/routes';
import { loginRoutes } from '@/features/login/routes';
import { registrationRoutes } from '@/features/registration/routes';
import { userCentreRoutes } from '@/features/user-centre/routes';
import { PageError } from './shell/page-error';
import { Shell } from './shell/shell';

/** Each feature lists its own pages in its `routes.ts`. */
const featureRoutes = [
  ...exchangeRoutes,
  ...loginRoutes,
  ...registrationRoutes,
  ...inboxRoutes,
  ...userCentreRoutes,
];

export const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: PageError,
    // The placeholder in index.html stays up until the first page has loaded.
    HydrateFallback: () => null,
    children: [{ ErrorBoundary: PageError, children: featureRoutes }],
  },
  { ErrorBoundary: PageError, HydrateFallback: () => null, children: [consoleRoute] },
]);
