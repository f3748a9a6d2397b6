import { LANGUAGES, messageSchema, translate, type Message, type NoticeMessage } from '@partbook/contracts';
import * as z from 'zod';
import { ALERT_OPERATORS, NOTIFY_MEMBER } from '../../../core/jobs';
import type { Queries } from '../../../platform/database/database';
import { handleJob, type JobHandler } from '../../../platform/jobs/job';
import type { Services } from '../../services';
import { nameParts } from '../../shared/name-parts';
import { SITE_SETTINGS, siteName } from '../../site/settings/settings';
import { deliverNotice } from './deliver';

export interface Notice<Content extends Message = NoticeMessage> {
  /** Names the event. One cause tells once. */
  cause: string;
  message: Content;
}

/** Tells a member in the user centre, and by mail, or by SMS if they have no e-mail. */
export function notifyMember(
  { outbox }: Services,
  memberId: number,
  notice: Notice,
  queries?: Queries,
): Promise<void> {
  return outbox.add(
    { type: NOTIFY_MEMBER, cause: notice.cause, payload: { memberId, message: notice.message } },
    queries,
  );
}

/** Tells the operators in the console, and by mail if an address is set. */
export function alertOperators(
  { outbox }: Services,
  notice: Notice<Message>,
  queries?: Queries,
): Promise<void> {
  return outbox.add(
    { type: ALERT_OPERATORS, cause: notice.cause, payload: { message: notice.message } },
    queries,
  );
}

export function storedMessage(json: string): Message {
  return messageSchema.parse(JSON.parse(json));
}

export function notificationJobs(services: Services): JobHandler[] {
  return [
    handleJob(
      NOTIFY_MEMBER,
      z.object({ memberId: z.int(), message: messageSchema }),
      ({ memberId, message }, jobId) => deliverNotice(services, jobId, memberId, message),
    ),
    handleJob(ALERT_OPERATORS, z.object({ message: messageSchema }), ({ message }, jobId) =>
      deliverAlert(services, message, jobId),
    ),
  ];
}

async function deliverAlert(services: Services, message: Message, jobId: string): Promise<void> {
  const { database, clock, messenger, settings } = services;
  await database.prisma.$executeRaw`
    INSERT INTO "Alert" ("jobId", "message", "time")
    VALUES (${jobId}, ${JSON.stringify(message)}, ${BigInt(clock.now())})
    ON CONFLICT DO NOTHING`;

  const site = await settings.read(SITE_SETTINGS);
  if (site.alertEmail === '' || !messenger.channels.includes('EMAIL')) return;
  // Operators may share the address and not a language.
  const subjects = LANGUAGES.map((language) =>
    translate({ key: 'alertSubject', values: { site: siteName(site, language) } }, language),
  );
  await services.catalogue.current();
  const text = LANGUAGES.map((language) => translate(nameParts(services, message, language), language)).join(
    '\n\n',
  );
  await messenger.send(jobId, { channel: 'EMAIL', to: site.alertEmail, subject: subjects.join(' / '), text });
}
