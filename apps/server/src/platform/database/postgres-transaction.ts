import type { Pool, PoolClient } from 'pg';

export async function inPostgresTransaction<Result>(
  pool: Pool,
  work: (connection: PoolClient) => Promise<Result>,
): Promise<Result> {
  const connection = await pool.connect();
  let committed = false;
  try {
    await connection.query('BEGIN');
    const result = await work(connection);
    await connection.query('COMMIT');
    committed = true;
    return result;
  } finally {
    // Closing the connection rolls back, and works even when the connection is what failed.
    connection.release(!committed);
  }
}
