import {
  DAY_MS,
  formatUnits,
  HOUR_MS,
  LIMITS,
  MY_WANTS_PATH,
  parseUnits,
  PART_PRICE_SCALE,
  type NoticeMessage,
} from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import { collect } from '../../../platform/database/scan';
import { chunksOf } from '../../../platform/time-slices';
import { notifyMember } from '../../accounts/notifications/notifications';
import type { Services } from '../../services';
import { countAttempt, type RateLimit } from '../../shared/throttle';
import { findMatches, presentMatch, type Match } from './matches';
import { scanOpenWants } from './open-wants';

const NOTICES: RateLimit = { name: 'want-notice', attempts: LIMITS.wantNoticesAnHour, windowMs: HOUR_MS };
/** After this many, a want is told of once a day. Otherwise a seller who keeps repricing would pester its buyer. */
const PROMPT_NOTICES = 3;
const PARTS_NAMED = 3;
const WANTS_A_STATEMENT = 100;

/** A match is news the first time, when its price has fallen, and when the asks that were told of have gone. */
export function isNews({ want, price, isPartlyTold }: Match, now: number): boolean {
  if (want.toldPrice === null) return true;
  if (want.notices >= PROMPT_NOTICES && now < Number(want.toldTime) + DAY_MS) return false;
  return !isPartlyTold || price < (parseUnits(want.toldPrice, PART_PRICE_SCALE) ?? 0n);
}

/** Sends one notice of all that is news to a member. Returns how long to wait if they have had their hour's share. */
export async function tellMember(services: Services, memberId: number): Promise<number | null> {
  const wants = await collect(scanOpenWants(services, { memberId }));
  const now = services.clock.now();
  const news = (await findMatches(services, wants)).filter((match) => isNews(match, now));
  const [first] = news;
  if (!first) return null;
  const { count, waitMs } = await countAttempt(services, [NOTICES, memberId]);
  if (count > NOTICES.attempts) return waitMs;

  const notice = {
    cause: `want:${first.want.id}:${first.want.notices}`,
    message: news.length === 1 ? noticeOf(first, services.views.currency) : digestOf(news),
  };
  // Together, so that a crash neither loses the notice nor repeats it.
  await services.database.prisma.$transaction(async (queries) => {
    for (const chunk of chunksOf(news, WANTS_A_STATEMENT)) await queries.$executeRaw(markTold(chunk, now));
    await notifyMember(services, memberId, notice, queries);
  });
  return null;
}

/** One statement for many wants, because orders wait for this transaction on SQLite. */
function markTold(news: Match[], now: number): Prisma.Sql {
  const rows = news.map(({ want, price, newestOrderId }) => {
    const toldPrice = formatUnits(price, PART_PRICE_SCALE);
    return Prisma.sql`(CAST(${want.id} AS INTEGER), ${toldPrice}, CAST(${newestOrderId} AS BIGINT))`;
  });
  return Prisma.sql`
    UPDATE "Want"
    SET "notices" = "notices" + 1, "toldTime" = ${BigInt(now)},
      "toldPrice" = "told"."column2", "toldOrderId" = "told"."column3"
    FROM (VALUES ${Prisma.join(rows)}) AS "told"
    WHERE "id" = "told"."column1"`;
}

function noticeOf(match: Match, currency: string): NoticeMessage {
  const { part, grade, price, quantity, link } = presentMatch(match);
  const [whole, fraction = ''] = price.split('.');
  return {
    key: match.want.parameters === null ? 'wantOffered' : 'wantOfferedByValue',
    values: {
      wanted: match.want.mpn,
      mpn: part.mpn,
      maker: part.brand,
      grade,
      quantity: quantity.toLocaleString('en'),
      price: `${whole}.${fraction.padEnd(2, '0')}`,
      currency,
      link,
    },
  };
}

function digestOf(news: Match[]): NoticeMessage {
  const names = new Set(news.map(({ want }) => want.mpn));
  const examples = [...names].slice(0, PARTS_NAMED).join(', ');
  return { key: 'wantsOffered', values: { count: news.length, examples, link: MY_WANTS_PATH } };
}
