import { RECEIVING_ACCOUNTS } from '../../funding/settings';
import { PART_SETTINGS } from '../../parts/catalogue/settings';
import type { Services } from '../../services';
import { SITE_SETTINGS } from '../../site/settings/settings';

export type ChecklistStep = 'site' | 'mail' | 'legal' | 'asset' | 'vat' | 'receiving' | 'market';

/** Which steps from an empty exchange to its first market are done. All are read from its state. */
export async function readChecklist(services: Services): Promise<Record<ChecklistStep, boolean>> {
  const { settings, messenger, views, database } = services;
  const site = await settings.read(SITE_SETTINGS);
  const accounts = Object.values(await settings.read(RECEIVING_ACCOUNTS));
  const agreement = await database.prisma.article.findFirst({ where: { kind: 'AGREEMENT' } });
  return {
    site: site.publicUrl !== '',
    mail: messenger.channels.includes('EMAIL') && site.alertEmail !== '',
    legal: agreement !== null && agreement.updatedTime !== agreement.time,
    asset: views.assets().length > 0,
    vat: (await database.prisma.setting.count({ where: { key: PART_SETTINGS.key } })) > 0,
    receiving: accounts.some((account) => account !== null),
    market: views.markets().length > 0,
  };
}
