import { catalogueRouter } from '../modules/catalogue/console';
import { countFailedJobs, jobRouter } from '../modules/console/jobs';
import { operatorProcedure, router } from '../modules/console/trpc';
import { alertRouter, countAlerts } from '../modules/notices/console';
import { entranceRouter, operatorRouter } from '../modules/operators/console';
import { imageRouter } from '../modules/uploads/console';
import { countVerifications, verificationRouter } from '../modules/verification/console';
import { warehouseRouter } from '../modules/warehouse/console';
import { warehouseCounts } from '../modules/warehouse/queues';

export const consoleRouter = router({
  /** How much waits in each queue, for the console's menu. */
  counts: operatorProcedure.query(async ({ ctx: { services } }) => ({
    verifications: await countVerifications(services),
    ...(await warehouseCounts(services)),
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
  warehouse: warehouseRouter,
});

/** All that the site takes from the server. */
export type ConsoleRouter = typeof consoleRouter;
