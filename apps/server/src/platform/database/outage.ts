/** Node's codes for a lost connection, Prisma's for an unreachable or busy database, and PostgreSQL's for a shutdown. */
const OUTAGE_CODE =
  /^(ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|P100[128]|P1017|P2024|P2037|08\w{3}|57P0[123])$/;

/** The pg package gives these failures no code. */
const OUTAGE_MESSAGE = /Connection terminated|timeout exceeded when trying to connect/;

/** Node's, SQLite's and PostgreSQL's. SQLite reports some writes that find no room as I/O errors. */
const FULL_DISK_CODE = /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE|FSYNC)|53100)$/;

/** An error and those inside it. Prisma wraps the driver's. */
function layersOf(error: unknown): object[] {
  if (typeof error !== 'object' || error === null) return [];
  const inner = ['cause', 'meta', 'driverAdapterError'].flatMap((name) => layersOf(Reflect.get(error, name)));
  return [error, ...inner];
}

function anyFieldMatches(error: unknown, fields: string[], pattern: RegExp): boolean {
  return layersOf(error).some((layer) =>
    fields.some((name) => pattern.test(String(Reflect.get(layer, name)))),
  );
}

export function isFullDisk(error: unknown): boolean {
  return anyFieldMatches(error, ['code', 'originalCode'], FULL_DISK_CODE);
}

/** Whether work failed because the database is away or the disk is full, so that asking again later may work. */
export function isOutage(error: unknown): boolean {
  return (
    anyFieldMatches(error, ['code', 'originalCode'], OUTAGE_CODE) ||
    anyFieldMatches(error, ['message'], OUTAGE_MESSAGE) ||
    isFullDisk(error)
  );
}
