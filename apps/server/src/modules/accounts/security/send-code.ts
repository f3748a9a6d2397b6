import { randomUUID } from 'node:crypto';
import {
  channelOf,
  CODE_MINUTES,
  translate,
  type CodePurpose,
  type Language,
  type MessageKey,
  type sendCodeSchema,
} from '@partbook/contracts';
import type * as z from 'zod';
import { invalidField } from '../../../platform/app-error';
import type { PublicCall } from '../../../platform/http/routes';
import type { OutgoingMessage } from '../../../platform/messaging/transport';
import type { Services } from '../../services';
import { throttle } from '../../shared/throttle';
import { SITE_SETTINGS, siteName } from '../../site/settings/settings';
import { findByContact, readContact, readNewContact } from '../members/contacts';
import { captchaRefusal, spendCaptcha } from './captcha';
import { issueCode, type CodeScope } from './codes';
import { RATE_LIMITS } from './rate-limits';

const PURPOSE_TEXTS: Record<CodePurpose, MessageKey> = {
  REGISTER: 'toRegister',
  RESET: 'toResetPassword',
  BIND: 'toBind',
  CHANGE_CONTACT: 'toChangeContact',
  RESET_FUND_PASSWORD: 'toResetFundPassword',
  ENABLE_TOTP: 'toEnableTotp',
};

interface Plan {
  scope: CodeScope;
  sends: 'code' | 'warning' | 'nothing';
}

/** Answers alike, after the same single commit, whether or not the contact has an account. */
export async function sendCode(
  services: Services,
  { purpose, captcha, ...input }: z.output<typeof sendCodeSchema>,
  { token, request, language }: PublicCall,
): Promise<void> {
  const { database, messenger, sessions, settings } = services;
  const read = purpose === 'REGISTER' || purpose === 'BIND' ? readNewContact : readContact;
  const to = read('to', input.to, input.country);
  if (!messenger.channels.includes(channelOf(to))) throw invalidField('to', { key: 'channelOff' });

  const isForVisitors = purpose === 'REGISTER' || purpose === 'RESET';
  const isVisitor = isForVisitors && !(await sessions.isValid(token));
  const senderId = isVisitor ? undefined : await sessions.authenticate(token);
  if (isVisitor && !(await spendCaptcha(services, captcha))) throw captchaRefusal();

  await throttle(services, [RATE_LIMITS.codeByAddress, request.ip]);
  if (senderId !== undefined) await throttle(services, [RATE_LIMITS.codeByAccount, senderId]);
  const { scope, sends } = await planFor(services, purpose, to, senderId);
  await throttle(services, [RATE_LIMITS.codeByRecipient, `${purpose}:${to}`]);
  await throttle(services, [RATE_LIMITS.codeByRecipientDaily, to]);

  const site = siteName(await settings.read(SITE_SETTINGS), language);
  await database.prisma.$transaction(async (queries) => {
    const code = await issueCode(services, scope, queries);
    if (sends === 'nothing') return;
    const words = sends === 'code' ? codeWords(site, purpose, code, language) : warningWords(site, language);
    await messenger.send(randomUUID(), { channel: channelOf(to), to, ...words }, queries);
  });
}

async function planFor(
  services: Services,
  purpose: CodePurpose,
  to: string,
  senderId: number | undefined,
): Promise<Plan> {
  const owner = await findByContact(services, to);
  switch (purpose) {
    case 'REGISTER':
      return { scope: { purpose, to }, sends: owner ? 'warning' : 'code' };
    case 'BIND':
      return { scope: { purpose, to, memberId: senderId }, sends: owner ? 'warning' : 'code' };
    case 'RESET':
      return { scope: { purpose, to, memberId: owner?.id }, sends: owner ? 'code' : 'nothing' };
    default:
      if (!owner || owner.id !== senderId) throw invalidField('to', { key: 'notOwnContact' });
      return { scope: { purpose, memberId: owner.id }, sends: 'code' };
  }
}

type Words = Omit<OutgoingMessage, 'channel' | 'to'>;

function codeWords(site: string, purpose: CodePurpose, code: string, language: Language): Words {
  const purposeText = translate({ key: PURPOSE_TEXTS[purpose] }, language);
  const values = { site, code, purpose: purposeText, minutes: CODE_MINUTES };
  return {
    subject: translate({ key: 'codeSubject', values }, language),
    text: translate({ key: 'codeLetter', values }, language),
    code,
    template: { key: 'codeLetter', values, language },
  };
}

function warningWords(site: string, language: Language): Words {
  return {
    subject: translate({ key: 'notificationSubject', values: { site } }, language),
    text: translate({ key: 'contactTakenLetter', values: { site } }, language),
    template: { key: 'contactTakenLetter', values: { site }, language },
  };
}
