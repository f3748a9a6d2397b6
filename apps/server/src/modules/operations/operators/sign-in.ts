import {
  DAY_MS,
  MINUTE_MS,
  type OperatorSetup,
  type OperatorSignIn,
  type TotpSetup,
} from '@partbook/contracts';
import type { Operator } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { hashPassword, passwordMatches } from '../../../platform/passwords';
import { sha256 } from '../../../platform/tokens';
import { alertOperators } from '../../accounts/notifications/notifications';
import type { Services } from '../../services';
import { recordAction, STRANGER } from '../../shared/console/action-log';
import {
  clearAttempts,
  countAttempt,
  refundAttempt,
  throttle,
  type Counter,
  type RateLimit,
} from '../../shared/throttle';
import { beginTotp, confirmTotp, hasTotp, removeTotp, spendTotp } from '../../shared/totp';
import { SITE_SETTINGS } from '../../site/settings/settings';
import { findOperator } from './operators';

const BY_ADDRESS: RateLimit = {
  name: 'operator-login-address',
  attempts: 30,
  windowMs: 15 * MINUTE_MS,
  byAddress: true,
};
const CODES_BY_OPERATOR: RateLimit = { name: 'operator-totp', attempts: 10, windowMs: 15 * MINUTE_MS };

/**
 * The refusal is the same whichever of the three was wrong, and a guessed password opens nothing without the code.
 * That is why wrong passwords need count only against their address, and a stranger can lock nobody out.
 */
export async function checkSignIn(
  services: Services,
  { name, password, totp }: OperatorSignIn,
  address: string,
): Promise<Operator> {
  const { database, clock } = services;
  await throttle(services, [BY_ADDRESS, address]);
  const operator = await findOperator(database, name);
  const passwordIsRight = await passwordMatches(operator?.passwordHash, password);
  if (operator && passwordIsRight && (await passesTotp(services, operator, totp))) {
    await refundAttempt(services, [BY_ADDRESS, address]);
    return operator;
  }
  const attempt = { operator: operator?.name ?? STRANGER, action: 'entrance.signIn', input: {}, address };
  await recordAction(database, { ...attempt, time: clock.now() }, 'BAD_CREDENTIALS');
  throw new AppError('BAD_CREDENTIALS', { message: { key: 'operatorRefused' } });
}

async function passesTotp(services: Services, { id, name }: Operator, code: string): Promise<boolean> {
  const isRequired = services.config.mode === 'live' || (await hasTotp(services, `operator:${id}`));
  if (!isRequired) return true;
  const counter: Counter = [CODES_BY_OPERATOR, id];
  const { count } = services.config.limits ? await countAttempt(services, counter) : { count: 0 };
  if (count > CODES_BY_OPERATOR.attempts) {
    const cause = `operator-codes:${id}:${Math.floor(services.clock.now() / DAY_MS)}`;
    await alertOperators(services, { cause, message: { key: 'operatorCodesAlert', values: { name } } });
    // Saying that there were too many tries would tell that the password is right.
    return false;
  }
  const isRight = await spendTotp(services, `operator:${id}`, code);
  if (isRight) await clearAttempts(services, counter);
  return isRight;
}

function linkExpired(): AppError {
  return new AppError('NOT_FOUND', { message: { key: 'setupLinkExpired' } });
}

async function holderOfLink({ database }: Services, token: string): Promise<Operator> {
  const operator = await database.prisma.operator.findFirst({
    where: { setupTokenHash: sha256(token), setupExpiresTime: { gt: Date.now() } },
  });
  if (!operator) throw linkExpired();
  return operator;
}

/** Gives the holder of a set-up link a new TOTP seed, in place of any earlier one. */
export async function beginSetup(services: Services, token: string): Promise<TotpSetup & { name: string }> {
  const { id, name } = await holderOfLink(services, token);
  const { nameEn } = await services.settings.read(SITE_SETTINGS);
  await removeTotp(services, `operator:${id}`);
  const totp = await beginTotp(services, `operator:${id}`, { issuer: `${nameEn} console`, label: name });
  return { name, ...totp };
}

/** Sets the password and turns TOTP on, which uses up the link. */
export async function finishSetup(
  services: Services,
  { token, password, totp }: OperatorSetup,
): Promise<Operator> {
  const operator = await holderOfLink(services, token);
  if (!(await confirmTotp(services, `operator:${operator.id}`, totp))) throw new AppError('BAD_CODE');
  const { count } = await services.database.prisma.operator.updateMany({
    where: { setupTokenHash: sha256(token) },
    data: {
      passwordHash: await hashPassword(services.config, password),
      setupTokenHash: null,
      setupExpiresTime: null,
    },
  });
  if (count === 0) throw linkExpired();
  return operator;
}
