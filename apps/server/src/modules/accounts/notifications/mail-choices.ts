import {
  noticeTopicSchema,
  topicOf,
  type MailChoices,
  type MessageKey,
  type NoticeTopic,
} from '@partbook/contracts';
import type { Services } from '../../services';

export async function readMailChoices({ database }: Services, memberId: number): Promise<MailChoices> {
  const rows = await database.prisma.mutedTopic.findMany({ where: { memberId } });
  const muted = new Set(rows.map(({ topic }) => topic));
  const choices = noticeTopicSchema.options.map((topic) => [topic, !muted.has(topic)]);
  return Object.fromEntries(choices) as MailChoices;
}

/** One topic at a time, so that two tabs never undo each other's choices. */
export async function chooseMail(
  services: Services,
  memberId: number,
  { topic, byMail }: { topic: NoticeTopic; byMail: boolean },
): Promise<MailChoices> {
  const { prisma } = services.database;
  if (byMail) {
    await prisma.mutedTopic.deleteMany({ where: { memberId, topic } });
  } else {
    await prisma.$executeRaw`
      INSERT INTO "MutedTopic" ("memberId", "topic") VALUES (${memberId}, ${topic}) ON CONFLICT DO NOTHING`;
  }
  return readMailChoices(services, memberId);
}

export async function isMuted({ database }: Services, memberId: number, key: MessageKey): Promise<boolean> {
  const topic = topicOf(key);
  if (topic === null) return false;
  const where = { memberId_topic: { memberId, topic } };
  return (await database.prisma.mutedTopic.findUnique({ where })) !== null;
}
