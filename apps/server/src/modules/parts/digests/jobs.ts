import * as z from 'zod';
import { DIGEST_CONSIGNMENT, DIGEST_TRADES } from '../../../core/digests';
import { handleJob, type JobHandler } from '../../../platform/jobs/job';
import type { Services } from '../../services';
import { digestConsignment } from './consignment-digest';
import { digestTrades } from './trade-digest';

export function digestJobs(services: Services): JobHandler[] {
  return [
    handleJob(DIGEST_TRADES, z.object({ memberId: z.int() }), ({ memberId }) =>
      digestTrades(services, memberId),
    ),
    handleJob(
      DIGEST_CONSIGNMENT,
      z.object({ consignmentId: z.int(), isLate: z.boolean() }),
      ({ consignmentId, isLate }) => digestConsignment(services, consignmentId, isLate),
    ),
  ];
}
