import { HOUR_MS, MINUTE_MS } from '@partbook/contracts';
import type { TradeDigest } from '@partbook/prisma/sqlite';
import { DIGEST_TRADES } from '../../../core/digests';
import type { Queries } from '../../../platform/database/database';
import { lastIdOf } from '../../../platform/database/last-id';
import { RetryLater } from '../../../platform/jobs/job';
import { letterOf, storeNotice } from '../../accounts/notifications/deliver';
import type { Services } from '../../services';
import { summariseTrades } from './trade-summary';

/** How far the clocks of several processes may differ. */
const CLOCK_SKEW_MS = MINUTE_MS;

/**
 * Tells a member of their sales and fills since the last digest, unless that was less than an hour ago. Each digest
 * is stored with a job for the end of its hour, which tells what has happened meanwhile.
 */
export async function digestTrades(services: Services, memberId: number): Promise<void> {
  const { database, clock, outbox } = services;
  const { prisma } = database;
  const last = await prisma.tradeDigest.findUnique({ where: { memberId } });
  const waitMs = last ? Number(last.time) + HOUR_MS - clock.now() : 0;
  if (waitMs > CLOCK_SKEW_MS) return;
  // By another process's clock the hour may be over, and its job done before this trade.
  if (waitMs > 0) throw new RetryLater("The last digest's hour is about to end", waitMs);

  const lastTransferId = BigInt(await lastIdOf(prisma.transfer));
  const range = { after: last?.lastTransferId ?? 0n, through: lastTransferId };
  const content = await summariseTrades(services, memberId, range);
  if (!content) return;
  const letter = await letterOf(services, memberId, content);

  const time = clock.now();
  const cause = `${memberId}:through:${lastTransferId}`;
  await prisma.$transaction(async (queries) => {
    if (!(await advance(queries, last, { memberId, lastTransferId, time: BigInt(time) }))) return;
    await storeNotice(services, queries, { id: `trades:${cause}`, memberId, content, time }, letter);
    await outbox.add({ type: DIGEST_TRADES, cause, payload: { memberId }, dueTime: time + HOUR_MS }, queries);
  });
}

/** False if another job has sent this hour's digest first. */
async function advance(queries: Queries, last: TradeDigest | null, next: TradeDigest): Promise<boolean> {
  const { memberId, lastTransferId, time } = next;
  if (last) return (await queries.tradeDigest.updateMany({ where: last, data: next })).count > 0;
  const added = await queries.$executeRaw`
    INSERT INTO "TradeDigest" ("memberId", "lastTransferId", "time")
    VALUES (${memberId}, ${lastTransferId}, ${time}) ON CONFLICT DO NOTHING`;
  return added > 0;
}
