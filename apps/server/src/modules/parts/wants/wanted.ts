import { formatValue, type Page, type WantedPart, type WantedQuery } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { looseKey, makerKey } from '../catalogue/keys';
import { readSearchTerms } from '../parameters/search-terms';
import { totalOf } from './demand';
import { VALUE_KEY } from './naming';
import { readWantsByKey, type OpenWant } from './open-wants';

const WORDS_SEARCHED = 10;
const MAKERS_SHOWN = 5;

/** The public list. It never says who asks. */
export async function listWanted(
  services: Services,
  { q, pageNo, pageSize }: WantedQuery,
): Promise<Page<WantedPart>> {
  const { prisma } = services.database;
  const groups = Prisma.sql`
    FROM "Want"
    WHERE "status" = 'OPEN' AND "endTime" > ${BigInt(services.clock.now())}
      AND "memberId" NOT IN (SELECT "memberId" FROM "Standing" WHERE "suspended")
    GROUP BY "partKey"
    ${q.trim() === '' ? Prisma.empty : Prisma.sql`HAVING SUM(CASE WHEN ${searchFor(q)} THEN 1 ELSE 0 END) > 0`}`;
  const rows = await prisma.$queryRaw<{ partKey: string }[]>`SELECT "partKey" ${groups}
    ORDER BY COUNT(DISTINCT "memberId") DESC, MAX("id") DESC
    LIMIT ${pageSize} OFFSET ${(pageNo - 1) * pageSize}`;
  const [{ total }] = await prisma.$queryRaw<[{ total: bigint | number }]>`SELECT COUNT(*) AS "total"
    FROM (SELECT "partKey" ${groups}) AS "parts"`;

  const keys = rows.map(({ partKey }) => partKey);
  const wantsByKey = await readWantsByKey(services, keys);
  const parts = await mapInSlices(keys, (key) => presentWanted(wantsByKey.get(key) ?? []));
  return { content: parts.filter((part) => part !== null), totalElements: Number(total), pageNo, pageSize };
}

/** Folded words hold only letters and digits, so none of them is a wildcard. */
function searchFor(q: string): Prisma.Sql {
  const words = q.split(' ').map(looseKey).filter(Boolean).slice(0, WORDS_SEARCHED);
  const inText = words.map((word) => Prisma.sql`"searchText" LIKE ${`%${word}%`}`);
  const byText = inText.length > 0 ? Prisma.join(inText, ' AND ') : Prisma.sql`1 = 0`;

  // 0.1uF finds what was asked for as 100 nF.
  const { parameters, words: others } = readSearchTerms(q);
  const { kind, value, size } = parameters;
  if (!kind || typeof value !== 'number' || others.length > 0) return byText;
  return Prisma.sql`(${byText}) OR "partKey" LIKE ${`${VALUE_KEY}${kind} ${value} ${size ?? '%'}`}`;
}

/** `wants` are oldest first. There are none if the last one ended a moment ago. */
function presentWanted(wants: OpenWant[]): WantedPart | null {
  const [first] = wants;
  if (!first) return null;
  const makers = new Map(wants.map(({ manufacturer }) => [makerKey(manufacturer), manufacturer]));
  const leastStrict = wants.reduce((least, want) =>
    (want.minWeek ?? 0) < (least.minWeek ?? 0) ? want : least,
  );
  return {
    mpn: sharedName(first, wants),
    ...totalOf(wants),
    byValue: first.requirements !== null,
    manufacturers: [...makers.values()].filter(Boolean).slice(0, MAKERS_SHOWN),
    anyManufacturer: makers.has(''),
    minDateCode: leastStrict.minDateCode,
    time: Number((wants.at(-1) ?? first).time),
  };
}

/** Wants of one value and size may differ in their ratings, which are then left out. */
function sharedName({ mpn, requirements }: OpenWant, wants: OpenWant[]): string {
  if (requirements === null || wants.every((want) => want.mpn === mpn)) return mpn;
  return `${formatValue(requirements.kind, requirements.value ?? 0)} ${requirements.size}`;
}
