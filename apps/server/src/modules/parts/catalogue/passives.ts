import { dielectricIsNoWorse, type PassiveParameters } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import { chunksOf, forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import type { Catalogue, CatalogueReader } from './catalogue';
import { readPartsIn } from './look-up';
import type { CataloguePart } from './part-index';
import { readDielectrics } from './search/choices';
import { isNoWorse, RATINGS } from './search/document';

const SELECTS_A_STATEMENT = 25;

/**
 * For each wanted kind, value and size: the shown parts that are not known to fall short of a rating that it states.
 * Every listed one comes first. Then come up to `limit` others, beginning with those whose ratings are known.
 */
export async function findPassives(
  catalogue: Catalogue,
  wanted: PassiveParameters[],
  limit: number,
): Promise<CataloguePart[][]> {
  if (wanted.length === 0) return [];
  const reader = await catalogue.reader();
  const dielectrics = await readDielectrics(reader);
  const keys = await mapInSlices(wanted, (parameters) => JSON.stringify(parameters));
  const distinct = new Map(wanted.map((parameters, position) => [keys[position], parameters]));

  const found = new Map<string | undefined, CataloguePart[]>();
  for (const some of chunksOf([...distinct], SELECTS_A_STATEMENT)) {
    const selects = some.map(([, parameters]) => unlistedSql(parameters, dielectrics, limit));
    const unlisted = await readEach(reader, selects);
    await forEachInSlices(some, ([key, parameters], position) => {
      const listed = reader.index.listedPassives(parameters).filter((part) => mayMeet(part, parameters));
      found.set(key, [...new Set([...listed, ...(unlisted[position] ?? [])])]);
    });
  }
  return keys.map((key) => found.get(key) ?? []);
}

function mayMeet({ hidden, parameters }: CataloguePart, wanted: PassiveParameters): boolean {
  if (hidden || !parameters) return false;
  const { dielectric } = parameters;
  if (dielectric && wanted.dielectric && !dielectricIsNoWorse(dielectric, wanted.dielectric)) return false;
  return RATINGS.every((rating) => {
    const [offered, asked] = [parameters[rating], wanted[rating]];
    return offered === null || asked === null || isNoWorse(rating, offered, asked);
  });
}

function unlistedSql(wanted: PassiveParameters, dielectrics: string[], limit: number): Prisma.Sql {
  const stated = RATINGS.flatMap((rating) => {
    const asked = wanted[rating];
    const test = Prisma.sql`${Prisma.raw(rating === 'tolerance' ? '<=' : '>=')} ${asked}`;
    return asked === null ? [] : [{ column: Prisma.raw(`"${rating}"`), test }];
  });
  const { dielectric } = wanted;
  if (dielectric) {
    const allowed = [dielectric, ...dielectrics.filter((other) => dielectricIsNoWorse(other, dielectric))];
    stated.push({ column: Prisma.raw('"dielectric"'), test: Prisma.sql`IN (${Prisma.join(allowed)})` });
  }
  const conditions = [
    Prisma.sql`"kind" = ${wanted.kind} AND "value" = ${wanted.value} AND "size" = ${wanted.size} AND NOT "hidden"`,
    Prisma.sql`NOT EXISTS (SELECT 1 FROM "Listing" WHERE "partId" = "Part"."id")`,
    ...stated.map(({ column, test }) => Prisma.sql`(${column} IS NULL OR ${column} ${test})`),
  ];
  const order = [
    ...stated.map(({ column }) => Prisma.sql`${column} IS NULL`),
    Prisma.sql`"voltage" DESC NULLS LAST, "tolerance" NULLS LAST, "id"`,
  ];
  return Prisma.sql`"id" FROM "Part" WHERE ${Prisma.join(conditions, ' AND ')}
    ORDER BY ${Prisma.join(order)} LIMIT ${BigInt(limit)}`;
}

/** Runs selections of ids in one statement, and gives the parts of each. */
async function readEach(reader: CatalogueReader, selections: Prisma.Sql[]): Promise<CataloguePart[][]> {
  const selects = selections.map(
    (selection, position) =>
      Prisma.sql`SELECT * FROM (SELECT ${Prisma.raw(String(position))} AS "position", ${selection}) passives`,
  );
  const rows = await reader.queries.$queryRaw<{ position: number | bigint; id: number | bigint }[]>(
    Prisma.join(selects, ' UNION ALL '),
  );
  const parts = await readPartsIn(
    reader,
    rows.map(({ id }) => Number(id)),
  );
  const groups = selections.map((): CataloguePart[] => []);
  for (const { position, id } of rows) {
    const part = parts.get(Number(id));
    if (part) groups[Number(position)]?.push(part);
  }
  return groups;
}
