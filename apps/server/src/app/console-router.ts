import { countVerifications, verificationRouter } from '../modules/accounts/verification/console';
import {
  adjustmentRouter,
  chainRouter,
  countFunding,
  depositRouter,
  receivingAccountRouter,
  reconciliationRouter,
  withdrawalRouter,
} from '../modules/funding/console';
import { accountingRouter } from '../modules/operations/accounting/console';
import { approvalRouter } from '../modules/operations/approvals/console';
import { countApprovals } from '../modules/operations/approvals/requests';
import { alertRouter, countAlerts } from '../modules/operations/health/alerts';
import { countFailedJobs, jobRouter } from '../modules/operations/health/jobs';
import { memberRouter } from '../modules/operations/members/console';
import { entranceRouter, operatorRouter, staffRouter } from '../modules/operations/operators/console';
import { readChecklist } from '../modules/operations/overview/checklist';
import { overviewRouter } from '../modules/operations/overview/console';
import { catalogueRouter } from '../modules/parts/catalogue/console';
import { catalogueImportRouter } from '../modules/parts/catalogue/import/console';
import { claimRouter } from '../modules/parts/claims/console';
import { correctionRouter } from '../modules/parts/corrections/console';
import { countClaims } from '../modules/parts/claims/queue';
import { countInvoices, invoiceRouter } from '../modules/parts/invoices/console';
import { warehouseRouter } from '../modules/parts/warehouse/console';
import { warehouseCounts } from '../modules/parts/warehouse/queues';
import { operatorProcedure, router } from '../modules/shared/console/trpc';
import { contentRouter } from '../modules/site/content/console';
import { siteRouter } from '../modules/site/settings/console';
import { imageRouter } from '../modules/site/uploads/console';
import { assetRouter, marketRouter } from '../modules/trading/markets/console';

export const consoleRouter = router({
  /** How much waits in each queue, for the console's menu. */
  counts: operatorProcedure.query(async ({ ctx: { services, operator } }) => ({
    approvals: await countApprovals(services, operator.roles),
    ...(await countFunding(services)),
    verifications: await countVerifications(services),
    ...(await warehouseCounts(services)),
    claims: await countClaims(services),
    invoices: await countInvoices(services),
    alerts: await countAlerts(services),
    failedJobs: await countFailedJobs(services),
  })),
  checklist: operatorProcedure.query(({ ctx }) => readChecklist(ctx.services)),
  overview: overviewRouter,
  entrance: entranceRouter,
  operators: operatorRouter,
  staff: staffRouter,
  approvals: approvalRouter,
  images: imageRouter,
  alerts: alertRouter,
  jobs: jobRouter,
  catalogue: catalogueRouter,
  catalogueImports: catalogueImportRouter,
  verifications: verificationRouter,
  warehouse: warehouseRouter,
  claims: claimRouter,
  corrections: correctionRouter,
  withdrawals: withdrawalRouter,
  deposits: depositRouter,
  invoices: invoiceRouter,
  members: memberRouter,
  assets: assetRouter,
  chains: chainRouter,
  markets: marketRouter,
  books: accountingRouter,
  adjustments: adjustmentRouter,
  reconciliation: reconciliationRouter,
  content: contentRouter,
  site: siteRouter,
  receivingAccounts: receivingAccountRouter,
});

/** All that the site takes from the server. */
export type ConsoleRouter = typeof consoleRouter;
