// The search index is made from the parts, so it is no part of the schema: backups and copies leave out every
// table whose name begins with "PartSearch", and a change to these tables only needs a higher `INDEX_VERSION`.
import type { Provider } from '../../../../platform/database/database';
import type { CatalogueReader, Edit } from '../catalogue';

/** Raise it when the tables, the documents or the terms change. */
export const INDEX_VERSION = 1;

const TABLES = [
  'PartSearch',
  'PartSearchTerms',
  'PartSearchChoice',
  'PartSearchStaleMaker',
  'PartSearchState',
];

const RATINGS = `"tolerance" DOUBLE PRECISION, "voltage" DOUBLE PRECISION, "power" DOUBLE PRECISION,
  "current" DOUBLE PRECISION`;

const DOCUMENTS: Record<Provider, string[]> = {
  sqlite: [
    `CREATE TABLE "PartSearch" ("id" INTEGER PRIMARY KEY, "hidden" BOOLEAN NOT NULL, "mpnKey" TEXT NOT NULL,
      "looseMpn" TEXT NOT NULL, ${RATINGS}, "keys" TEXT NOT NULL, "words" TEXT NOT NULL)`,
    // It keeps only which parts have each term.
    `CREATE VIRTUAL TABLE "PartSearchTerms"
      USING fts5(terms, tokenize = 'ascii', detail = none, content = '', contentless_delete = 1)`,
    // An import commits thousands of times. Merging more segments at once rewrites each term less often.
    `INSERT INTO "PartSearchTerms" ("PartSearchTerms", rank) VALUES ('automerge', 8)`,
  ],
  postgresql: [
    `CREATE TABLE "PartSearch" ("id" INTEGER PRIMARY KEY, "hidden" BOOLEAN NOT NULL, "mpnKey" TEXT NOT NULL,
      "looseMpn" TEXT COLLATE "C" NOT NULL, ${RATINGS}, "keys" TEXT NOT NULL, "words" TEXT NOT NULL,
      "terms" TSVECTOR NOT NULL)`,
    `CREATE INDEX "PartSearch_terms_idx" ON "PartSearch" USING gin ("terms")`,
  ],
};

const BOOKKEEPING = [
  `CREATE TABLE "PartSearchChoice" ("filter" TEXT NOT NULL, "name" TEXT NOT NULL, "parts" INTEGER NOT NULL,
    PRIMARY KEY ("filter", "name"))`,
  // Makers whose parts are still indexed under former names.
  `CREATE TABLE "PartSearchStaleMaker" ("makerId" INTEGER NOT NULL, "revision" INTEGER NOT NULL)`,
  // One row. "indexedUpTo" is a part's id while the index is being built, and null afterwards.
  `CREATE TABLE "PartSearchState" ("version" TEXT NOT NULL, "indexedUpTo" INTEGER)`,
];

const FIND_STATE: Record<Provider, string> = {
  sqlite: `SELECT name FROM sqlite_schema WHERE name = 'PartSearchState'`,
  postgresql: `SELECT 1 AS found WHERE to_regclass('"PartSearchState"') IS NOT NULL`,
};

export interface IndexState {
  version: string;
  indexedUpTo: number | null;
}

/** Null if the database has no index yet. */
export async function readState({
  queries,
  provider,
}: Pick<CatalogueReader, 'queries' | 'provider'>): Promise<IndexState | null> {
  if ((await queries.$queryRawUnsafe<unknown[]>(FIND_STATE[provider])).length === 0) return null;
  const [{ version, indexedUpTo }] = await queries.$queryRaw<
    [{ version: string; indexedUpTo: number | bigint | null }]
  >`SELECT "version", "indexedUpTo" FROM "PartSearchState"`;
  return { version, indexedUpTo: indexedUpTo === null ? null : Number(indexedUpTo) };
}

export async function createEmptyIndex({ queries, provider }: Edit, version: string): Promise<void> {
  const drops = TABLES.map((table) => `DROP TABLE IF EXISTS "${table}"`);
  for (const statement of [...drops, ...DOCUMENTS[provider], ...BOOKKEEPING]) {
    await queries.$executeRawUnsafe(statement);
  }
  await queries.$executeRaw`INSERT INTO "PartSearchState" VALUES (${version}, 0)`;
}
