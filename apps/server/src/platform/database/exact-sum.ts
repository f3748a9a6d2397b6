import type Sqlite from 'better-sqlite3';

/** `exact_sum` adds up money, as text. SQLite's own `sum` ends at 64 bits. */
export function addExactSum(connection: Sqlite.Database): void {
  connection.aggregate<bigint>('exact_sum', {
    start: 0n,
    step: (sum, amount) => sum + BigInt(amount),
    inverse: (sum, amount) => sum - BigInt(amount),
    result: (sum) => sum.toString(),
  });
}
