import type { Services } from '../../services';
import { monthNameAt, monthNamed, type Month } from '../../shared/months';
import { SITE_SETTINGS } from '../../site/settings/settings';

/** A month in the exchange's timezone. Without a name, the present one. */
export async function readMonth({ settings, clock }: Services, name: string | undefined): Promise<Month> {
  const { timezone } = await settings.read(SITE_SETTINGS);
  return monthNamed(name ?? monthNameAt(clock.now(), timezone), timezone);
}
