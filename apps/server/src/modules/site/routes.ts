import { siteEndpoints, type Site } from '@partbook/contracts';
import { selectMarkets } from '../../feed/views/select-markets';
import { implement, type Route } from '../../platform/http/routes';
import type { Services } from '../services';

/** What a sandbox with demo data shows a newcomer. */
export interface DemoHints {
  signIn: NonNullable<Site['demoSignIn']>;
  symbol: string;
}

export function siteRoutes({ config, views, clock }: Services, demo: DemoHints | null): Route[] {
  return implement(siteEndpoints, {
    site: () => ({
      mode: config.mode,
      defaultSymbol: demo?.symbol ?? selectMarkets(views, {}, clock.now())[0]?.rules.symbol ?? null,
      demoSignIn: demo?.signIn ?? null,
    }),
  });
}
