import { apiKeyEndpoints, LIMITS, type CreatedApiKey, type NewApiKey } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import { withMemberLock } from '../../../platform/database/member-lock';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { readMember } from '../members/members';
import { requireIdentity, requireLoginPassword } from '../security/identity';
import { markSecurityChanged, notifyOfChange } from '../security/security-change';
import { presentApiKey, storeApiKey } from './api-keys';

/** The greatest id that the table's column can hold. */
const LAST_ID = 2 ** 31 - 1;

export function apiKeyRoutes(services: Services): Route[] {
  const { apiKey } = services.database.prisma;
  return implement(apiKeyEndpoints, {
    async apiKeys(_input, { memberId }) {
      const rows = await apiKey.findMany({ where: { memberId }, orderBy: { id: 'desc' } });
      return rows.map(presentApiKey);
    },
    createApiKey: (input, { memberId }) => createApiKey(services, memberId, input),
    async revokeApiKey({ id }, { memberId }) {
      const { count } = await apiKey.deleteMany({ where: { id: Math.min(Number(id), LAST_ID), memberId } });
      if (count === 0) throw new AppError('NOT_FOUND');
      await services.sessions.announceEnd(memberId);
      return null;
    },
  });
}

async function requireRoom({ apiKey }: Queries, memberId: number): Promise<void> {
  if ((await apiKey.count({ where: { memberId } })) < LIMITS.apiKeys) return;
  throw new AppError('OUT_OF_LIMITS', {
    message: { key: 'tooManyApiKeys', values: { limit: LIMITS.apiKeys } },
  });
}

async function createApiKey(services: Services, memberId: number, input: NewApiKey): Promise<CreatedApiKey> {
  // Also checked first, so that a refusal spends no code and holds up no withdrawal.
  await requireRoom(services.database.prisma, memberId);
  const { totpEnabled } = await readMember(services, memberId);
  if (totpEnabled) await requireIdentity(services, memberId, input);
  else await requireLoginPassword(services, memberId, input.password);

  await markSecurityChanged(services, memberId);
  return withMemberLock(services.database, memberId, async (queries) => {
    await requireRoom(queries, memberId);
    await notifyOfChange(services, memberId, 'apiKeyCreated', queries);
    return storeApiKey(services, memberId, input, queries);
  });
}
