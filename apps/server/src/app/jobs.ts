import { noticeJobs } from '../modules/notices/notices';
import type { Services } from '../modules/services';
import { verificationJobs } from '../modules/verification/review';
import { warehouseJobs } from '../modules/warehouse/upkeep';
import type { JobHandler } from '../platform/jobs/job';

const MODULES = [noticeJobs, warehouseJobs, verificationJobs];

export function jobHandlers(services: Services): JobHandler[] {
  return [...services.messenger.jobHandlers(), ...MODULES.flatMap((jobsOf) => jobsOf(services))];
}
