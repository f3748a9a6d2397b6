import { publicSettingsSchema, siteEndpoints, type Site } from '@partbook/contracts';
import { selectMarkets } from '../../feed/views/select-markets';
import { implement, type Route } from '../../platform/http/routes';
import type { Services } from '../services';
import { SITE_SETTINGS } from './settings';

/** What a sandbox with demo data shows a newcomer. */
export interface DemoHints {
  signIn: NonNullable<Site['demoSignIn']>;
  operator: { name: string; password: string };
  symbol: string;
}

export function siteRoutes(
  { config, views, clock, settings, messenger }: Services,
  demo: DemoHints | null,
): Route[] {
  return implement(siteEndpoints, {
    site: async () => ({
      ...publicSettingsSchema.parse(await settings.read(SITE_SETTINGS)),
      channels: messenger.channels,
      mode: config.mode,
      defaultSymbol: demo?.symbol ?? selectMarkets(views, {}, clock.now())[0]?.rules.symbol ?? null,
      demoSignIn: demo?.signIn ?? null,
    }),
  });
}
