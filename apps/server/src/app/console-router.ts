import { booksRouter } from '../modules/audit/console';
import { catalogueRouter } from '../modules/catalogue/console';
import { readChecklist } from '../modules/console/checklist';
import { countFailedJobs, jobRouter } from '../modules/console/jobs';
import { operatorProcedure, router } from '../modules/console/trpc';
import { contentRouter } from '../modules/content/console';
import {
  adjustmentRouter,
  chainRouter,
  countFunding,
  depositRouter,
  receivingAccountRouter,
  reconciliationRouter,
  withdrawalRouter,
} from '../modules/funding/console';
import { assetRouter, marketRouter } from '../modules/markets/console';
import { memberRouter } from '../modules/members/console';
import { alertRouter, countAlerts } from '../modules/notices/console';
import { entranceRouter, operatorRouter } from '../modules/operators/console';
import { siteRouter } from '../modules/site/console';
import { imageRouter } from '../modules/uploads/console';
import { countVerifications, verificationRouter } from '../modules/verification/console';
import { warehouseRouter } from '../modules/warehouse/console';
import { warehouseCounts } from '../modules/warehouse/queues';

export const consoleRouter = router({
  /** How much waits in each queue, for the console's menu. */
  counts: operatorProcedure.query(async ({ ctx: { services } }) => ({
    ...(await countFunding(services)),
    verifications: await countVerifications(services),
    ...(await warehouseCounts(services)),
    alerts: await countAlerts(services),
    failedJobs: await countFailedJobs(services),
  })),
  checklist: operatorProcedure.query(({ ctx }) => readChecklist(ctx.services)),
  entrance: entranceRouter,
  operators: operatorRouter,
  images: imageRouter,
  alerts: alertRouter,
  jobs: jobRouter,
  catalogue: catalogueRouter,
  verifications: verificationRouter,
  warehouse: warehouseRouter,
  withdrawals: withdrawalRouter,
  deposits: depositRouter,
  members: memberRouter,
  assets: assetRouter,
  chains: chainRouter,
  markets: marketRouter,
  books: booksRouter,
  adjustments: adjustmentRouter,
  reconciliation: reconciliationRouter,
  content: contentRouter,
  site: siteRouter,
  receivingAccounts: receivingAccountRouter,
});

/** All that the site takes from the server. */
export type ConsoleRouter = typeof consoleRouter;
