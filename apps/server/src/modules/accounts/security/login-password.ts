import {
  passwordLengthFault,
  type changePasswordSchema,
  type resetPasswordByLinkSchema,
  type resetPasswordSchema,
} from '@partbook/contracts';
import type * as z from 'zod';
import { AppError, invalidField } from '../../../platform/app-error';
import type { Queries } from '../../../platform/database/database';
import { hashPassword } from '../../../platform/passwords';
import { newToken } from '../../../platform/tokens';
import type { Services } from '../../services';
import { clearAttempts } from '../../shared/throttle';
import { SITE_SETTINGS } from '../../site/settings/settings';
import { findByContact, readContact } from '../members/contacts';
import { memberRow } from '../members/members';
import { checkCode } from './codes';
import { requireLoginPassword, wrongPassword } from './identity';
import { spendPasswordResetLink } from './links';
import { RATE_LIMITS } from './rate-limits';
import { changeSecurity, notifyOfChange } from './security-change';

/** The operator's minimum holds for new passwords only, so that raising it locks nobody out. */
export async function requireLongEnough(services: Services, field: string, password: string): Promise<void> {
  const { minPasswordLength } = await services.settings.read(SITE_SETTINGS);
  const fault = passwordLengthFault(password, minPasswordLength);
  if (fault) throw invalidField(field, fault);
}

/** Returns the token of the member's only remaining session. */
export async function changePassword(
  services: Services,
  memberId: number,
  { oldPassword, password }: z.output<typeof changePasswordSchema>,
): Promise<string> {
  await requireLongEnough(services, 'password', password);
  const provenHash = await requireLoginPassword(services, memberId, oldPassword);
  const token = newToken();
  await replacePassword(services, memberId, password, { provenHash, token });
  // Last, so that a browser's other tabs hear of the end no sooner than it gets the new token.
  await services.sessions.announceEnd(memberId);
  return token;
}

export async function resetPassword(
  services: Services,
  { code, password, ...input }: z.output<typeof resetPasswordSchema>,
): Promise<void> {
  const to = readContact('to', input.to, input.country);
  await requireLongEnough(services, 'password', password);
  const member = await findByContact(services, to);
  const spendCode = await checkCode(services, { purpose: 'RESET', to, memberId: member?.id }, code);
  await spendCode();
  if (!member) throw new AppError('BAD_CODE');
  await replacePassword(services, member.id, password);
  await services.sessions.announceEnd(member.id);
}

export async function resetPasswordByLink(
  services: Services,
  { link, password }: z.output<typeof resetPasswordByLinkSchema>,
): Promise<void> {
  await requireLongEnough(services, 'password', password);
  const memberId = await spendPasswordResetLink(services, link);
  await replacePassword(services, memberId, password);
  await services.sessions.announceEnd(memberId);
}

/** A change by a signed-in member. It must not undo a reset that overtook it, nor outlive one. */
interface OwnChange {
  provenHash: string;
  /** Of the session that follows it. */
  token: string;
}

async function replacePassword(
  services: Services,
  memberId: number,
  password: string,
  own?: OwnChange,
): Promise<void> {
  const passwordHash = await hashPassword(services.config, password);
  await changeSecurity(services, memberId, 'passwordChanged', async (queries) => {
    const where = { id: memberId, passwordHash: own?.provenHash };
    const { count } = await queries.member.updateMany({ where, data: { passwordHash } });
    if (count === 0) throw wrongPassword();
    await queries.accountLink.deleteMany({ where: { memberId } });
    // In the same commit, so that no crash leaves an old session with the new password.
    await services.sessions.endWithin(queries, memberId);
    if (own) await services.sessions.openWithin(queries, memberId, own.token);
    else await revokeAllApiKeys(services, memberId, queries);
  });

  const { usernameKey, email, phone } = await memberRow(services, memberId);
  for (const account of [usernameKey, email, phone]) {
    if (account) await clearAttempts(services, [RATE_LIMITS.loginByAccount, account]);
  }
}

/** For a recovered account: a key that an intruder made could still trade its funds away. */
async function revokeAllApiKeys(services: Services, memberId: number, queries: Queries): Promise<void> {
  const { count } = await queries.apiKey.deleteMany({ where: { memberId } });
  if (count > 0) await notifyOfChange(services, memberId, 'apiKeysRevoked', queries);
}
