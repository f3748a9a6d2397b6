import type { EndpointName } from '@partbook/contracts';
import { invalidate } from '../api/query-client';

/** The endpoints whose answers change when the feed reports a change to the member's account. */
export const ACCOUNT_QUERIES: EndpointName[] = [
  'wallets',
  'wallet',
  'lots',
  'corrections',
  'consignmentSummaries',
  'consignmentLines',
  'shipments',
  'claims',
  'shipment',
  'purchases',
  'purchase',
  'purchaseBilling',
  'uninvoicedPurchases',
  'invoices',
  'financeRecords',
  'deposits',
  'withdrawals',
  'currentOrders',
  'orderHistory',
  'orderDetail',
];

const PAUSE_MS = 250;

let isRefreshing = false;
let isOutdated = false;

/** However fast changes come, one round of reads is in flight, and one more follows the last change. */
export function refreshAccount(): void {
  isOutdated = true;
  if (!isRefreshing) void refreshUntilCurrent();
}

async function refreshUntilCurrent(): Promise<void> {
  isRefreshing = true;
  while (isOutdated) {
    isOutdated = false;
    await invalidate(...ACCOUNT_QUERIES);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isRefreshing = false;
}
