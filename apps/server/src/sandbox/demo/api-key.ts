import { storeApiKey } from '../../modules/accounts/api-keys/api-keys';
import { findByAccount } from '../../modules/accounts/members/members';
import type { Services } from '../../modules/services';
import { DEMO_SIGN_IN } from './listings';

const LABEL = 'Demo';

export interface DemoApiKey {
  apiKey: string;
  apiSecret: string;
}

/** The demo member's trading key, the same at every start until it is revoked. */
export async function demoApiKey(services: Services): Promise<DemoApiKey | null> {
  const member = await findByAccount(services, DEMO_SIGN_IN.account);
  if (!member) return null;
  const row = await services.database.prisma.apiKey.findFirst({
    where: { memberId: member.id, label: LABEL },
  });
  if (row) return { apiKey: row.key, apiSecret: services.secrets.decrypt(row.encryptedSecret) };
  return storeApiKey(services, member.id, {
    label: LABEL,
    scope: 'TRADE',
    allowedAddresses: [],
    reuseClientOrderIds: true,
  });
}
