import { currencySign, languageOf, translate } from '@partbook/contracts';
import type { Queries } from '../../../platform/database/database';
import type { OutgoingMessage } from '../../../platform/messaging/transport';
import type { Services } from '../../services';
import { nameParts } from '../../shared/name-parts';
import { siteOrigin } from '../../site/settings/server-address';
import { SITE_SETTINGS, siteName } from '../../site/settings/settings';
import { isMuted } from './mail-choices';
import { linkOf, noticeText, type NoticeContent } from './notice-text';

interface Delivery {
  /** One id tells once. */
  id: string;
  memberId: number;
  content: NoticeContent;
  time: number;
}

/** Tells a member now, from a job. It is safe to repeat. */
export async function deliverNotice(
  services: Services,
  id: string,
  memberId: number,
  content: NoticeContent,
): Promise<void> {
  const letter = await letterOf(services, memberId, content);
  const delivery = { id, memberId, content, time: services.clock.now() };
  await storeNotice(services, services.database.prisma, delivery, letter);
}

/** The letter goes first, so that a stored notification shows that both were written. */
export async function storeNotice(
  { messenger }: Services,
  queries: Queries,
  { id, memberId, content, time }: Delivery,
  letter: OutgoingMessage | null,
): Promise<void> {
  if (letter) await messenger.send(id, letter, queries);
  // Prisma's upsert with nothing to update takes five statements, and fails when two runs of the job race.
  await queries.$executeRaw`
    INSERT INTO "Notification" ("jobId", "memberId", "message", "time")
    VALUES (${id}, ${memberId}, ${JSON.stringify(content)}, ${BigInt(time)})
    ON CONFLICT DO NOTHING`;
}

/** A mail, or an SMS for a member with no e-mail. Null if they cannot be reached or have turned its topic off. */
export async function letterOf(
  services: Services,
  memberId: number,
  content: NoticeContent,
): Promise<OutgoingMessage | null> {
  const { database, messenger, settings } = services;
  // These come first, because Prisma joins the lookups of jobs that start together into one query.
  const [member, siteSettings, isOff] = await Promise.all([
    database.prisma.member.findUniqueOrThrow({
      where: { id: memberId },
      select: { email: true, phone: true, language: true },
    }),
    settings.read(SITE_SETTINGS),
    isMuted(services, memberId, content.key),
  ]);

  const channel = member.email && messenger.channels.includes('EMAIL') ? 'EMAIL' : 'SMS';
  const to = channel === 'EMAIL' ? member.email : member.phone;
  if (isOff || !to || !messenger.channels.includes(channel)) return null;
  const language = languageOf(member.language);
  const site = siteName(siteSettings, language);
  const subject = translate({ key: 'notificationSubject', values: { site } }, language);
  await services.catalogue.current();
  // A digest's details would make an SMS many messages long.
  const told = channel === 'SMS' ? { ...content, details: [] } : content;
  const text = noticeText(services, told, language);
  const path = linkOf(content);
  const link = path && `${await siteOrigin(settings)}${path}`;
  const { key, values } = nameParts(services, content, language);
  const sign = values?.currency && { currencySign: currencySign(String(values.currency)) };
  const template = { key, values: { ...values, ...sign, ...(link && { link }) }, language };
  return { channel, to, subject, text: link ? `${text}\n\n${link}` : text, template };
}
