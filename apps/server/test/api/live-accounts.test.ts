import { DAY_MS } from '@partbook/contracts';
import { expect } from 'vitest';
import { createPasswordResetLink, createRegistrationLink } from '../../src/modules/accounts/security/links';
import { SITE_SETTINGS } from '../../src/modules/site/settings/settings';
import { clientFor } from '../../src/testkit/clients';
import {
  addMember,
  fundTwice,
  newAccount,
  outcomesOf,
  PASSWORD,
  solvedCaptcha,
  twice,
} from '../support/accounts';
import { expectRefusal, openExchange, test } from '../support/exchange';
import { startSmsWebhook, startSmtp } from '../support/providers';

const tokenOf = ({ path }: { path: string }) => path.split('#')[1] ?? '';

test('a code arrives through a real SMTP server, and an unconfigured channel is refused', async () => {
  const smtp = await startSmtp();
  const { api, running } = await openExchange({ mode: 'live', limits: true, env: smtp.env });
  const email = 'buyer@partbook.example';

  await api.sendCode({ to: email, purpose: 'REGISTER', captcha: await solvedCaptcha(api) });
  await running().services.outbox.runDue();

  expect(smtp.mails).toMatchObject([
    { to: [email], source: expect.stringContaining('Your verification code') },
  ]);
  const code = /(\d{6}) is your code to register/.exec(smtp.mails[0]?.source ?? '')?.[1];
  expect(await api.register(newAccount({ email, code }))).toMatchObject({ email, proofBy: 'CODE' });
  const { fields } = await expectRefusal(
    api.sendCode({ to: '13800138000', purpose: 'REGISTER' }),
    'VALIDATION',
  );
  expect(fields).toEqual({ to: 'This site cannot send messages that way' });
});

test('a code arrives through the SMS webhook', async () => {
  const sms = await startSmsWebhook();
  const { api, running } = await openExchange({ mode: 'live', env: sms.env });

  await api.sendCode({ to: '138 0013 8000', purpose: 'REGISTER' });
  await running().services.outbox.runDue();

  expect(sms.messages).toMatchObject([
    {
      to: '+8613800138000',
      key: 'codeLetter',
      values: { code: sms.messages[0]?.code, minutes: expect.any(Number) },
      language: expect.stringMatching(/^(zh|en)$/),
    },
  ]);
  await api.register(newAccount({ phone: '13800138000', code: sms.messages[0]?.code }));
});

test('on a site with no mail, one-time links open an account and reset its password', async () => {
  const { api, url, running } = await openExchange({ mode: 'live' });
  const { services } = running();
  const link = tokenOf(await createRegistrationLink(services));
  await expectRefusal(api.resetPasswordByLink({ link, ...twice('secret-2') }), 'BAD_CODE');
  const register = (index: number) =>
    api.registerByLink({ ...newAccount(), username: `user-${index}`, link });
  expect(await outcomesOf(5, register)).toEqual({ ok: 1, BAD_CODE: 4 });

  const { id, username: account } = await services.database.prisma.member.findFirstOrThrow();
  const member = clientFor(url, (await api.login({ account, password: PASSWORD })).token);
  expect(await member.myInfo()).toMatchObject({ email: null, phone: null, proofBy: null });
  await member.resetFundPassword({ password: PASSWORD, ...fundTwice('fund-1') });

  const replaced = tokenOf(await createPasswordResetLink(services, id));
  const reset = { link: tokenOf(await createPasswordResetLink(services, id)), ...twice('secret-2') };
  await expectRefusal(api.resetPasswordByLink({ ...reset, link: replaced }), 'BAD_CODE');
  await expectRefusal(api.registerByLink({ ...newAccount(), link: reset.link }), 'BAD_CODE');
  expect(await outcomesOf(5, () => api.resetPasswordByLink(reset))).toEqual({ ok: 1, BAD_CODE: 4 });
  expect(await member.checkLogin()).toBe(0);
  await api.login({ account, password: 'secret-2' });

  const expired = tokenOf(await createPasswordResetLink(services, id));
  services.clock.offsetMs += DAY_MS;
  await expectRefusal(api.resetPasswordByLink({ ...reset, link: expired }), 'BAD_CODE');
});

test("the operator's minimum length holds for new passwords, and locks nobody out", async () => {
  const exchange = await openExchange();
  const { api, email } = await addMember(exchange);
  const { settings } = exchange.running().services;
  await settings.write(SITE_SETTINGS, { ...(await settings.read(SITE_SETTINGS)), minPasswordLength: 12 });

  const short = twice('only-eleven');
  for (const call of [
    () => api.register(newAccount({ email: 'new@partbook.example', ...short })),
    () => api.changePassword({ oldPassword: PASSWORD, ...short }),
    () => api.resetPassword({ to: email, code: '000000', ...short }),
    () => api.resetPasswordByLink({ link: 'any', ...short }),
  ]) {
    const { fields } = await expectRefusal(call(), 'VALIDATION');
    expect(fields).toEqual({ password: 'The password needs at least 12 characters' });
  }
  await api.login({ account: email, password: PASSWORD });
});
