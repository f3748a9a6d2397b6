import { notificationJobs } from '../modules/accounts/notifications/notifications';
import { verificationJobs } from '../modules/accounts/verification/review';
import { digestJobs } from '../modules/parts/digests/jobs';
import { purchaseJobs } from '../modules/parts/purchases/slices';
import { correctionJobs } from '../modules/parts/corrections/background';
import { warehouseJobs } from '../modules/parts/warehouse/background';
import type { Services } from '../modules/services';
import { suspensionJobs } from '../modules/trading/orders/suspension';
import type { JobHandler } from '../platform/jobs/job';

const MODULES = [
  notificationJobs,
  digestJobs,
  warehouseJobs,
  correctionJobs,
  purchaseJobs,
  verificationJobs,
  suspensionJobs,
];

export function jobHandlers(services: Services): JobHandler[] {
  return [...services.messenger.jobHandlers(), ...MODULES.flatMap((jobsOf) => jobsOf(services))];
}
