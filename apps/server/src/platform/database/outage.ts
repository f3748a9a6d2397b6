/** Node's codes for a lost connection, Prisma's for an unreachable or busy database, and PostgreSQL's for a shutdown. */
const OUTAGE_CODE =
  /^(ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|P100[128]|P1017|P2024|P2037|08\w{3}|57P0[123])$/;

/** The pg package gives these failures no code. */
const OUTAGE_MESSAGE = /Connection terminated|timeout exceeded when trying to connect/;

/** Whether a query failed because the database is away, so that asking again later may work. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const field = (name: string): unknown => Reflect.get(error, name);
  if (OUTAGE_CODE.test(String(field('code'))) || OUTAGE_CODE.test(String(field('originalCode')))) return true;
  if (OUTAGE_MESSAGE.test(String(field('message')))) return true;
  // Prisma wraps the driver's error in one of these.
  return ['cause', 'meta', 'driverAdapterError'].some((name) => isOutage(field(name)));
}
