import { publicSettingsSchema, siteEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import { selectMarkets } from '../../../views/select-markets';
import type { Services } from '../../services';
import type { DemoHints } from '../../shared/demo-hints';
import { SITE_SETTINGS } from './settings';

export function siteRoutes(
  { config, views, clock, settings, messenger }: Services,
  demo: DemoHints | null,
): Route[] {
  return implement(siteEndpoints, {
    site: async () => ({
      ...publicSettingsSchema.parse(await settings.read(SITE_SETTINGS)),
      channels: messenger.channels,
      mode: config.mode,
      currency: views.currency,
      hasDigitalAssets: views.hasDigitalAssets,
      defaultSymbol: demo?.symbol ?? selectMarkets(views, {}, clock.now())[0]?.rules.symbol ?? null,
      demoSignIn: demo?.signIn ?? null,
    }),
  });
}
