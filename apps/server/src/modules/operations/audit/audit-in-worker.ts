import { resolve } from 'node:path';
import { LIMITS, type AuditReport } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { DatabaseLocation } from '../../../platform/database/open';
import { workerEntry } from '../../../platform/processes/worker-entry';
import { PoolFull, WorkerPool } from '../../../platform/processes/worker-pool';
import type { Services } from '../../services';

/** No deadline and no heap cap, because an audit's cost follows the size of the exchange. */
const auditors = new WorkerPool({ atOnce: 1, waiting: LIMITS.auditsWaiting });

/** A server's way to audit: in a child process with its own connection, so that trading never waits for it. */
export async function auditInWorker({ config }: Services): Promise<AuditReport> {
  const location: DatabaseLocation = {
    dataDirectory: resolve(config.dataDirectory),
    url: config.environment.DATABASE_URL,
  };
  try {
    const report = await auditors.run<AuditReport | null>(
      workerEntry('audit-worker', import.meta.url),
      location,
    );
    if (!report) throw new AppError('UNAVAILABLE');
    return report;
  } catch (error) {
    throw error instanceof PoolFull ? new AppError('RATE_LIMITED') : error;
  }
}
