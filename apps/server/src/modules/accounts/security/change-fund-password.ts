import type {
  changeFundPasswordSchema,
  resetFundPasswordSchema,
  setFundPasswordSchema,
} from '@partbook/contracts';
import type * as z from 'zod';
import { AppError, invalidField } from '../../../platform/app-error';
import { hashPassword, passwordMatches } from '../../../platform/passwords';
import type { Services } from '../../services';
import { clearAttempts, throttledGuess } from '../../shared/throttle';
import { memberRow } from '../members/members';
import { requireFundPassword } from './fund-password';
import { requireIdentity, requireLoginPassword } from './identity';
import { RATE_LIMITS } from './rate-limits';
import { changeSecurity } from './security-change';

function sameAsLoginPassword(): AppError {
  return invalidField('fundPassword', { key: 'fundPasswordSameAsLogin' });
}

export async function setFundPassword(
  services: Services,
  memberId: number,
  { password, fundPassword }: z.output<typeof setFundPasswordSchema>,
): Promise<void> {
  const alreadySet = new AppError('CONFLICT', { message: { key: 'fundPasswordAlreadySet' } });
  if ((await memberRow(services, memberId)).fundPasswordHash) throw alreadySet;
  if (fundPassword === password) throw sameAsLoginPassword();
  await requireLoginPassword(services, memberId, password);

  const data = { fundPasswordHash: await hashPassword(services.config, fundPassword) };
  await changeSecurity(services, memberId, 'fundPasswordSet', async ({ member }) => {
    const { count } = await member.updateMany({ where: { id: memberId, fundPasswordHash: null }, data });
    if (count === 0) throw alreadySet;
  });
}

export async function changeFundPassword(
  services: Services,
  memberId: number,
  { oldFundPassword, fundPassword }: z.output<typeof changeFundPasswordSchema>,
  address: string,
): Promise<void> {
  const provenHash = await requireFundPassword(services, memberId, oldFundPassword, address);
  // The answer tells whether this is the login password, so it counts as a guess at that.
  const { passwordHash } = await memberRow(services, memberId);
  const isSame = await throttledGuess(services, { account: [RATE_LIMITS.passwordByAccount, memberId] }, () =>
    passwordMatches(passwordHash, fundPassword),
  );
  if (isSame) throw sameAsLoginPassword();
  await replaceFundPassword(services, memberId, fundPassword, provenHash);
}

export async function resetFundPassword(
  services: Services,
  memberId: number,
  input: z.output<typeof resetFundPasswordSchema>,
): Promise<void> {
  if (input.fundPassword === input.password) throw sameAsLoginPassword();
  await requireIdentity(services, memberId, input, 'RESET_FUND_PASSWORD');
  await replaceFundPassword(services, memberId, input.fundPassword);
  await clearAttempts(services, [RATE_LIMITS.fundPasswordByAccount, memberId]);
}

/** With `provenHash` it replaces only that one, so that a change cannot undo a reset that overtook it. */
async function replaceFundPassword(
  services: Services,
  memberId: number,
  fundPassword: string,
  provenHash?: string,
): Promise<void> {
  const data = { fundPasswordHash: await hashPassword(services.config, fundPassword) };
  await changeSecurity(services, memberId, 'fundPasswordChanged', async ({ member }) => {
    const { count } = await member.updateMany({
      where: { id: memberId, fundPasswordHash: provenHash },
      data,
    });
    if (count === 0) throw new AppError('BAD_FUND_PASSWORD');
  });
}
