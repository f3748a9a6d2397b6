import type { PageSource } from './paging';

/**
 * On SQLite, orders and transfers enter their members' indexes in blocks of this many ids. It writes a page
 * whole, so entering each as it came would cost every commit up to three pages for each member in it.
 * PostgreSQL has no such cost, and files every row at once. Stored data depends on this figure.
 */
export const FILING_BLOCK = 2048;

/** Ids from `gte` up to, but not including, `lt`. */
export interface IdRange {
  gte: number;
  lt: number;
}

/** A condition under which a query finds a member's rows quickly: they are few, or they are filed. */
export interface Run {
  id: IdRange;
  filed?: true;
}

export type Runs = [recent: Run, filed: Run];

/** Every row with a lower id has been filed. */
export function filedBelow(lastId: number): number {
  return lastId - (lastId % FILING_BLOCK);
}

/** Splits a range of a table's ids. Give it every bound, since SQLite seeks by only one from each side. */
export function runsOf(lastId: number, { gte = 0, lt = lastId + 1 }: Partial<IdRange> = {}): Runs {
  const boundary = filedBelow(lastId);
  return [
    { id: { gte: Math.max(gte, boundary), lt } },
    { id: { gte, lt: Math.min(lt, boundary) }, filed: true },
  ];
}

/** One list, newest first, from the same query on each run. */
export function acrossRuns<Row>(runs: Runs, sourceOf: (run: Run) => PageSource<Row>): PageSource<Row> {
  const [recent, filed] = [sourceOf(runs[0]), sourceOf(runs[1])];
  return {
    async rows({ skip, take }) {
      const first = await recent.rows({ skip, take });
      if (first.length === take) return first;
      const skipped = first.length > 0 || skip === 0 ? skip : await recent.count({ take: skip });
      return [...first, ...(await filed.rows({ skip: skip - skipped, take: take - first.length }))];
    },
    async count({ take }) {
      const first = await recent.count({ take });
      return first === take ? first : first + (await filed.count({ take: take - first }));
    },
  };
}
