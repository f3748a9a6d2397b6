import { Prisma } from '@partbook/prisma/sqlite';
import type { Database } from './database';

/** The sum of amounts that are stored as text: exact, and as text. */
export function sumSql({ driver }: Database, expression: string): Prisma.Sql {
  return Prisma.raw(
    driver.provider === 'sqlite'
      ? `exact_sum(${expression})`
      : `COALESCE(SUM((${expression})::numeric), 0)::text`,
  );
}
