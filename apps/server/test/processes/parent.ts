import { workerEntry } from '../../src/platform/processes/worker-entry';
import { WorkerPool } from '../../src/platform/processes/worker-pool';

const pool = new WorkerPool({ atOnce: 1, waiting: 0, deadlineMs: 30_000 });
const pid = await pool.run<number>(workerEntry('spinning-worker', import.meta.url), {
  file: process.argv[2],
});
process.stdout.write(String(pid));
