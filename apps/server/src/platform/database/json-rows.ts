/** Rows as PostgreSQL's `json_populate_recordset` takes them. A bigint travels as text, and stays exact. */
export function jsonWithBigints(rows: readonly object[]): string {
  return JSON.stringify(rows, (_key, value: unknown) =>
    typeof value === 'bigint' ? value.toString() : value,
  );
}
