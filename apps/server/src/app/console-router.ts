import { catalogueRouter } from '../modules/catalogue/console';
import { countFailedJobs, jobRouter } from '../modules/console/jobs';
import { operatorProcedure, router } from '../modules/console/trpc';
import { alertRouter, countAlerts } from '../modules/notices/console';
import { entranceRouter, operatorRouter } from '../modules/operators/console';
import { imageRouter } from '../modules/uploads/console';
import { countVerifications, verificationRouter } from '../modules/verification/console';

export const consoleRouter = router({
  /** How much waits in each queue, for the console's menu. */
  counts: operatorProcedure.query(async ({ ctx: { services } }) => ({
    verifications: await countVerifications(services),
    alerts: await countAlerts(services),
    failedJobs: await countFailedJobs(services),
  })),
  entrance: entranceRouter,
  operators: operatorRouter,
  images: imageRouter,
  alerts: alertRouter,
  jobs: jobRouter,
  catalogue: catalogueRouter,
  verifications: verificationRouter,
});

/** All that the site takes from the server. */
export type ConsoleRouter = typeof consoleRouter;
