import { LIMITS } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import type { Provider } from '../../../../platform/database/database';
import { insertRows } from '../../../../platform/database/insert-rows';
import { chunksOf } from '../../../../platform/time-slices';
import type { CatalogueReader, Edit } from '../catalogue';
import type { Condition } from './conditions';
import { RATINGS, tag, type SearchDocument } from './document';
import { tagTerm, type Lookup } from './terms';

const IDS_A_STATEMENT = 500;
const DOCUMENT_COLUMNS = ['hidden', 'mpnKey', 'looseMpn', ...RATINGS, 'keys', 'words'] as const;

/** How FTS5 and `tsquery` write a lookup. */
const SYNTAX = {
  sqlite: { quote: '"', all: ' AND ', any: ' OR ', without: ' NOT ' },
  postgresql: { quote: "'", all: ' & ', any: ' | ', without: ' & !' },
};

interface Entry {
  id: number;
  document: SearchDocument;
  terms: string;
}

/** `knownIds` are those of them that may be stored already. */
export async function storeDocuments(edit: Edit, entries: Entry[], knownIds: number[]): Promise<void> {
  const { queries, provider } = edit;
  for (const ids of chunksOf(knownIds, IDS_A_STATEMENT)) {
    const list = Prisma.join(ids.map(BigInt));
    await queries.$executeRaw`DELETE FROM "PartSearch" WHERE "id" IN (${list})`;
    if (provider === 'sqlite')
      await queries.$executeRaw`DELETE FROM "PartSearchTerms" WHERE rowid IN (${list})`;
  }

  // FTS5 starts a new segment whenever an id is lower than the last.
  const sorted = entries.toSorted((left, right) => left.id - right.id);
  const columns = ['id', ...DOCUMENT_COLUMNS];
  const rowOf = ({ id, document }: Entry): unknown[] => [
    id,
    ...DOCUMENT_COLUMNS.map((name) => document[name]),
  ];
  if (provider === 'sqlite') {
    await insertRows(edit, { table: 'PartSearch', columns, rows: sorted.map(rowOf) });
    await insertRows(edit, {
      table: 'PartSearchTerms',
      columns: ['rowid', 'terms'],
      conversions: { rowid: 'CAST(? AS INTEGER)' },
      rows: sorted.map(({ id, terms }) => [id, terms]),
    });
  } else {
    await insertRows(edit, {
      table: 'PartSearch',
      columns: [...columns, 'terms'],
      conversions: { terms: "array_to_tsvector(string_to_array(?, ' '))" },
      rows: sorted.map((entry) => [...rowOf(entry), entry.terms]),
    });
  }
}

function written(lookup: Lookup, provider: Provider): string {
  const { quote, all, any } = SYNTAX[provider];
  if (typeof lookup === 'string') return quote + lookup + quote;
  const [operands, operator] = 'all' in lookup ? [lookup.all, all] : [lookup.any, any];
  const distinct = [...new Set(operands.map((operand) => written(operand, provider)))];
  return distinct.length === 1 ? distinct.join('') : `(${distinct.join(operator)})`;
}

/** The FROM and WHERE of the rows that have the terms. */
function rowsWithTerms(provider: Provider, lookups: Lookup[], without: string[]): Prisma.Sql {
  const terms = [{ all: lookups }, ...without].map((lookup) => written(lookup, provider));
  const query = terms.join(SYNTAX[provider].without);
  if (provider === 'sqlite') {
    return Prisma.sql`"PartSearchTerms" CROSS JOIN "PartSearch" ON "id" = "PartSearchTerms".rowid
      WHERE "PartSearchTerms" MATCH ${query}`;
  }
  // The subquery hides the terms from the planner. It takes common ones for independent, and would then scan
  // the whole table in the hope of reaching the limit early.
  return Prisma.sql`"PartSearch" WHERE "terms" @@ (SELECT ${query}::tsquery)`;
}

/** Up to `limit` of the parts that meet every condition, in the order of their MPNs. */
export async function findIds(
  { queries, provider }: CatalogueReader,
  conditions: Omit<Condition, 'holds'>[],
  limit: number,
): Promise<number[]> {
  const lookups = conditions.flatMap(({ lookup }) => lookup ?? []);
  const without = conditions.flatMap((condition) => condition.without ?? []);
  const checks = [Prisma.sql`TRUE`, ...conditions.flatMap(({ check }) => check?.(provider) ?? [])];
  const rows =
    lookups.length === 0
      ? Prisma.sql`"PartSearch" WHERE ${Prisma.join(checks, ' AND ')} ORDER BY "id"`
      : Prisma.sql`${rowsWithTerms(provider, lookups, without)} AND ${Prisma.join(checks, ' AND ')}`;
  // As one text, since 10,000 rows would each become an object on the matching thread.
  const [{ ids }] = await queries.$queryRaw<[{ ids: string | null }]>`SELECT
    string_agg(CAST("id" AS TEXT), ',' ORDER BY "looseMpn", "id") AS "ids"
    FROM (SELECT "id", "looseMpn" FROM ${rows} LIMIT ${BigInt(limit)}) found`;
  return ids ? ids.split(',').map(Number) : [];
}

/** `codes` are as `exactKey` folds them. */
export function idsWithCodes(reader: CatalogueReader, codes: string[]): Promise<number[]> {
  const lookup = { any: codes.map((code) => tagTerm(tag.code(code))) };
  return findIds(reader, [{ lookup }], LIMITS.countedRows);
}
