import type pg from 'pg';
import { SetupError } from '../app-error';
import { reasonOf } from '../reason-of';
import { NotReachable } from '../wait-for-service';
import { isOutage } from './outage';

const CONNECT_TIMEOUT_MS = 10_000;

/** At boot, a name may not resolve yet, a route may be missing, and a Unix socket may not be there. */
const NOT_UP_YET =
  /ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|connect ENOENT|pgbouncer cannot connect|server login has been failing/;

const REMEDIES: [failure: RegExp, remedy: string][] = [
  [/does not support SSL/, 'Add sslmode=disable to the URL, or turn TLS on in the database.'],
  [/no encryption|SSL required/, 'If the database takes only TLS, add sslmode=require to the URL.'],
  [
    /certificate/,
    "Add sslrootcert=FILE with its authority's certificate, or use sslmode=require, which encrypts and checks nothing.",
  ],
];

const POOLER_PROBES = 3;

export function connectionOptions(url: string): pg.ClientConfig {
  return { connectionString: asPsqlReadsIt(url), connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
}

/** In every mode that encrypts, pg checks the certificate and the host's name, unless it is told to do as psql does. */
function asPsqlReadsIt(url: string): string {
  const [address, query] = url.split(/\?(.*)/);
  const parameters = new URLSearchParams(query);
  if (parameters.get('sslrootcert') === 'system') {
    parameters.delete('sslrootcert');
    parameters.set('sslmode', 'verify-full');
    return `${address}?${parameters.toString()}`;
  }
  const mode = parameters.get('sslmode');
  const checksLess =
    mode === 'prefer' || mode === 'require' || (mode === 'verify-ca' && parameters.has('sslrootcert'));
  return checksLess && !parameters.has('uselibpqcompat') ? `${url}&uselibpqcompat=true` : url;
}

/** Says why a first connection failed, and what to set where that is known. */
export function connectionFailure(error: unknown): SetupError {
  const reason = reasonOf(error);
  const message = `Cannot reach the database in DATABASE_URL: ${reason}`;
  if (isOutage(error) || NOT_UP_YET.test(reason)) return new NotReachable(message);
  const [, remedy] = REMEDIES.find(([failure]) => failure.test(reason)) ?? [];
  return new SetupError(remedy ? `${message}. ${remedy}` : message);
}

/**
 * Advisory locks and prepared statements belong to a backend. A pooler that lends backends for one transaction
 * gives itself away: either a connection meets two of them, or two connections meet the same one.
 */
export async function requireOwnSessions(one: pg.ClientBase, other: pg.ClientBase): Promise<void> {
  const own = await backendOf(one);
  for (let probe = 0; probe < POOLER_PROBES; probe += 1) {
    if ((await backendOf(one)) === own && (await backendOf(other)) !== own) continue;
    throw new SetupError(
      'DATABASE_URL leads to a pooler that shares its connections between transactions, so nothing would stop a second Partbook from opening the same database. Set pool_mode = session in PgBouncer, or connect to PostgreSQL itself.',
    );
  }
}

async function backendOf(connection: pg.ClientBase): Promise<number | undefined> {
  const { rows } = await connection.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid;
}
