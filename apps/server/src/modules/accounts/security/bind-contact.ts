import { randomUUID } from 'node:crypto';
import {
  channelOf,
  languageOf,
  translate,
  type bindContactSchema,
  type Language,
  type MessageKey,
} from '@partbook/contracts';
import type * as z from 'zod';
import { AppError } from '../../../platform/app-error';
import { isUniqueViolation } from '../../../platform/database/database';
import type { OutgoingMessage } from '../../../platform/messaging/transport';
import type { Services } from '../../services';
import { SITE_SETTINGS, siteName } from '../../site/settings/settings';
import { contactColumn, readNewContact } from '../members/contacts';
import { memberRow } from '../members/members';
import { checkCode } from './codes';
import { requireIdentity } from './identity';
import { changeSecurity } from './security-change';

/** Binds an e-mail or a phone, in place of any that the member had. */
export async function bindContact(
  services: Services,
  memberId: number,
  input: z.output<typeof bindContactSchema>,
): Promise<void> {
  const to = readNewContact('to', input.to, input.country);
  const spendCode = await checkCode(services, { purpose: 'BIND', to, memberId }, input.code);
  await requireIdentity(services, memberId, input, 'CHANGE_CONTACT');
  await spendCode();

  const { email, phone, language } = await memberRow(services, memberId);
  const isEmail = channelOf(to) === 'EMAIL';
  const notice = isEmail ? 'emailChanged' : 'phoneChanged';
  // Notices go by mail where they can. Whoever loses them to the new contact must hear of that.
  const former = isEmail ? (email ?? phone) : phone;
  const farewell = former && (await messageTo(services, former, notice, languageOf(language)));
  try {
    await changeSecurity(services, memberId, notice, async (queries) => {
      await queries.member.update({ where: { id: memberId }, data: contactColumn(to) });
      if (farewell) await services.messenger.send(randomUUID(), farewell, queries);
    });
  } catch (error) {
    if (isUniqueViolation(error)) throw new AppError('ALREADY_EXISTS', { message: { key: 'contactTaken' } });
    throw error;
  }
}

async function messageTo(
  { messenger, settings }: Services,
  to: string,
  notice: MessageKey,
  language: Language,
): Promise<OutgoingMessage | null> {
  const channel = channelOf(to);
  if (!messenger.channels.includes(channel)) return null;
  const site = siteName(await settings.read(SITE_SETTINGS), language);
  const subject = translate({ key: 'notificationSubject', values: { site } }, language);
  return {
    channel,
    to,
    subject,
    text: translate({ key: notice }, language),
    template: { key: notice, language },
  };
}
