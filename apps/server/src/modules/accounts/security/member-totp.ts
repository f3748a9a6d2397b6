import type { Identity, Language, TotpSetup } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { clearAttempts, throttledGuess } from '../../shared/throttle';
import { beginTotp, confirmTotp, hasTotp, issueRecoveryCodes, removeTotp } from '../../shared/totp';
import { SITE_SETTINGS, siteName } from '../../site/settings/settings';
import { memberRow } from '../members/members';
import { requireIdentity } from './identity';
import { RATE_LIMITS } from './rate-limits';
import { markSecurityChanged, notifyOfChange } from './security-change';

export async function beginMemberTotp(
  services: Services,
  memberId: number,
  identity: Identity,
  language: Language,
): Promise<TotpSetup> {
  const owner = `member:${memberId}` as const;
  if (await hasTotp(services, owner)) throw new AppError('CONFLICT', { message: { key: 'totpAlreadyOn' } });
  await requireIdentity(services, memberId, identity, 'ENABLE_TOTP');
  const issuer = siteName(await services.settings.read(SITE_SETTINGS), language);
  const { username } = await memberRow(services, memberId);
  return beginTotp(services, owner, { issuer, label: username });
}

/** Returns the recovery codes. */
export async function confirmMemberTotp(
  services: Services,
  memberId: number,
  code: string,
): Promise<string[]> {
  const owner = `member:${memberId}` as const;
  const isRight = await throttledGuess(services, { account: [RATE_LIMITS.totpByAccount, memberId] }, () =>
    confirmTotp(services, owner, code, () => markSecurityChanged(services, memberId)),
  );
  if (!isRight) throw new AppError('BAD_CODE');
  await notifyOfChange(services, memberId, 'totpTurnedOn');
  return issueRecoveryCodes(services, owner);
}

export async function renewRecoveryCodes(
  services: Services,
  memberId: number,
  identity: Identity,
): Promise<string[]> {
  await requireIdentity(services, memberId, identity);
  await markSecurityChanged(services, memberId);
  await notifyOfChange(services, memberId, 'recoveryCodesRenewed');
  return issueRecoveryCodes(services, `member:${memberId}`);
}

/** Asks for no proof: an operator calls it for a member who lost both authenticator and recovery codes. */
export async function resetMemberTotp(services: Services, memberId: number): Promise<void> {
  await requireMemberTotp(services, memberId);
  await markSecurityChanged(services, memberId);
  await notifyOfChange(services, memberId, 'totpTurnedOff');
  await removeTotp(services, `member:${memberId}`);
  await clearAttempts(services, [RATE_LIMITS.totpByAccount, memberId]);
}

export async function requireMemberTotp(services: Services, memberId: number): Promise<void> {
  if (!(await hasTotp(services, `member:${memberId}`)))
    throw new AppError('CONFLICT', { message: { key: 'totpOff' } });
}
