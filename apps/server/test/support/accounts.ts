import type { Client, CodePurpose, InputOf } from '@partbook/contracts';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/sha';
import { TOTP } from 'otpauth';
import type { TestMember } from '../../src/testkit/member';
import type { Exchange } from './exchange';
import { freshName } from './trading';

export const PASSWORD = 'secret-1';

export const twice = (password: string) => ({ password, confirmPassword: password });
export const fundTwice = (fundPassword: string) => ({ fundPassword, confirmFundPassword: fundPassword });

export const freshEmail = () => `${freshName('person')}@partbook.example`;

/** Any six digits but these. */
export const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

export function addMember(exchange: Exchange, options: Partial<InputOf<'sandboxMember'>> = {}) {
  return exchange.addMember({ username: freshName('user'), password: PASSWORD, ...options });
}

export async function solvedCaptcha(api: Client) {
  const challenge = await api.captcha();
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}

/** Asks for a code, and reads it from the sandbox's inbox. */
export async function codeFor(api: Client, to: string, purpose: CodePurpose, country?: string) {
  await api.sandboxInbox({ to });
  await api.sendCode({ to, purpose, country });
  const [letter] = await api.sandboxInbox({ to });
  return letter?.code ?? 'none';
}

export function newAccount(fields: Partial<InputOf<'register'>> = {}) {
  return {
    username: freshName('user'),
    country: 'CN',
    code: '000000',
    ...twice(PASSWORD),
    agreed: true as const,
    ...fields,
  };
}

/** What an authenticator shows, `steps` half-minutes from now. */
export function totpCode(secret: string, steps = 0) {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

export async function turnOnTotp({ api, email }: TestMember) {
  const proof = await codeFor(api, email, 'ENABLE_TOTP');
  const { secret } = await api.beginTotp({ password: PASSWORD, proof });
  const firstCode = totpCode(secret);
  const { recoveryCodes } = await api.confirmTotp({ code: firstCode });
  return { secret, firstCode, recoveryCodes };
}

/** How many of these racing calls succeeded ("ok"), and how many met each refusal. */
export async function outcomesOf(times: number, call: (index: number) => Promise<unknown>) {
  const calls = Array.from({ length: times }, (_, index) =>
    call(index).then(
      () => 'ok',
      (refusal: { error: string }) => refusal.error,
    ),
  );
  const counts: Record<string, number> = {};
  for (const outcome of await Promise.all(calls)) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}
