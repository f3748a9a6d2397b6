import { DAY_MS, LIMITS, RESOLUTIONS, WITHDRAWAL_STATUS } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { rowsNeededBy } from '../core/commands';
import { txidKeyOf } from '../core/funding/transaction-numbers';
import { nothingPrefetched, type RowsNeeded } from '../core/prefetch';
import type { ExchangeState } from '../core/state';
import { findClaim, readClaimsOnLots } from '../mappers/claims';
import { readFamily } from '../mappers/corrections';
import { depositFromRow } from '../mappers/funding';
import { candleFromRow } from '../mappers/trading';
import { storedUnits } from '../mappers/values';
import { lotFromRow } from '../mappers/warehouse';
import type { Queries } from '../platform/database/database';
import type { Submission } from './apply-batch';
import type { Memory } from './load-state';
import { prefetchApprovals } from './prefetch-approvals';
import { prefetchLines, prefetchLosses } from './prefetch-corrections';
import type { Store } from './store/store';
import type { IdempotencyKeyRecord } from './store/tables';

/**
 * Fetches, once for a whole batch, the rows that its commands declare, and puts them in the state.
 * Returns those of the batch's idempotency keys that were used before.
 */
export async function prefetch(
  store: Store,
  queries: Queries,
  { state, time }: Memory,
  submissions: Submission[],
): Promise<Map<string, IdempotencyKeyRecord>> {
  const commands = submissions.map(({ command }) => command);
  const needs = commands.map(rowsNeededBy);
  state.prefetched = nothingPrefetched();
  await prefetchApprovals(queries, state, commands, time);
  await prefetchPayouts(queries, state, valuesOf(needs, 'payoutTxid'));
  await prefetchOutflows(queries, state, needs, time);
  await prefetchClaims(queries, state, needs);
  await prefetchCandles(queries, state, valuesOf(needs, 'latestCandlesOf'));
  await prefetchDeposits(queries, state, needs);
  const correctedLots = valuesOf(needs, 'correctedLots').flat();
  await prefetchLots(queries, state, [...valuesOf(needs, 'lotId'), ...correctedLots]);
  await prefetchLosses(queries, state, { lotIds: correctedLots, correctionIds: valuesOf(needs, 'lossesOf') });
  await prefetchLines(queries, state, valuesOf(needs, 'lineId'));

  const orderIds: number[] = [];
  for (const orderId of valuesOf(needs, 'orderId')) {
    // An order that is open now may be closed by an earlier command of this batch.
    const open = state.openOrders.find(orderId);
    if (open) state.prefetched.orderOwners.set(orderId, open.order.memberId);
    else orderIds.push(orderId);
  }
  const keys = submissions.flatMap(({ idempotencyKey }) => idempotencyKey?.key ?? []);
  if (keys.length + orderIds.length === 0) return new Map();

  const { idempotencyKeys, orders } = await store.prefetch({ keys, orderIds });
  for (const { id, memberId } of orders) state.prefetched.orderOwners.set(id, memberId);
  return new Map(idempotencyKeys.map((used) => [used.key, used]));
}

function valuesOf<Kind extends keyof RowsNeeded>(
  needs: RowsNeeded[],
  kind: Kind,
): NonNullable<RowsNeeded[Kind]>[] {
  return needs.map((need) => need[kind]).filter((value) => value !== undefined);
}

/** Any deposit, however old, can be seen again or reversed. So memory holds just those that a batch names. */
async function prefetchDeposits(
  queries: Queries,
  { funding }: ExchangeState,
  needs: RowsNeeded[],
): Promise<void> {
  async function load(where: Prisma.DepositWhereInput): Promise<void> {
    for (const row of await queries.deposit.findMany({ where })) {
      funding.deposits.set(Number(row.id), depositFromRow(row));
    }
  }

  funding.deposits.clear();
  const ids = valuesOf(needs, 'depositId');
  const txids = valuesOf(needs, 'depositTxid');
  const announcers = valuesOf(needs, 'announcedDepositsOf');
  if (ids.length > 0) await load({ id: { in: ids } });
  if (txids.length > 0) await load({ txidKey: { in: txids.map(txidKeyOf) } });
  if (announcers.length > 0) await load({ open: true, network: null, memberId: { in: announcers } });
}

/** A lot may have left memory, or may leave it earlier in the batch. */
async function prefetchLots(queries: Queries, { warehouse }: ExchangeState, ids: number[]): Promise<void> {
  const { lots, prefetchedLots } = warehouse;
  prefetchedLots.clear();
  for (const id of ids) {
    const row = lots.has(id) ? null : await queries.lot.findUnique({ where: { id } });
    const lot = row ? lotFromRow(row) : lots.get(id);
    if (lot) prefetchedLots.set(id, lot);
  }
}

async function prefetchClaims(
  queries: Queries,
  { prefetched: { claims, lotOrigins } }: ExchangeState,
  needs: RowsNeeded[],
): Promise<void> {
  const lotIds = new Set(valuesOf(needs, 'claimsOnLot'));
  for (const id of new Set(valuesOf(needs, 'claimId'))) {
    const claim = await findClaim(queries, id);
    if (!claim) continue;
    claims.set(id, claim);
    lotIds.add(claim.lotId);
  }
  for (const lotId of lotIds) {
    const family = await readFamily(queries, lotId);
    for (const id of family) lotOrigins.set(id, family[0] ?? id);
    for (const claim of await readClaimsOnLots(queries, family)) claims.set(claim.id, claim);
  }
}

/** Loading leaves out the candles whose periods have ended. */
async function prefetchCandles(
  queries: Queries,
  { markets }: ExchangeState,
  symbols: string[],
): Promise<void> {
  for (const symbol of symbols) {
    const candles = markets.get(symbol)?.candles;
    for (const resolution of RESOLUTIONS) {
      if (!candles || candles[resolution]) continue;
      const row = await queries.candle.findFirst({
        where: { symbol, resolution },
        orderBy: { time: 'desc' },
      });
      if (row) candles[resolution] = candleFromRow(row);
    }
  }
}

async function prefetchPayouts(
  queries: Queries,
  { prefetched }: ExchangeState,
  txids: string[],
): Promise<void> {
  if (txids.length === 0) return;
  const where = { txidKey: { in: txids.map(txidKeyOf) }, status: WITHDRAWAL_STATUS.SUCCEEDED };
  prefetched.payouts = await queries.withdrawal.findMany({ where, select: { unit: true, txidKey: true } });
}

/** `time` is that of the last commit, so this reaches at least as far back as any command of the batch looks. */
async function prefetchOutflows(
  queries: Queries,
  { prefetched }: ExchangeState,
  needs: RowsNeeded[],
  time: number,
): Promise<void> {
  const recent = { time: { gt: time - DAY_MS }, status: { not: WITHDRAWAL_STATUS.FAILED } };
  const newest = { orderBy: { time: 'desc' }, take: LIMITS.unreviewedOutflowsADay } as const;
  for (const memberId of new Set(valuesOf(needs, 'recentWithdrawalsOf'))) {
    for (const row of await queries.withdrawal.findMany({ where: { memberId, ...recent }, ...newest })) {
      const outflow = { memberId, unit: row.unit, amount: storedUnits(row.amount), time: Number(row.time) };
      prefetched.recentWithdrawals.set(Number(row.id), outflow);
    }
  }
  for (const memberId of new Set(valuesOf(needs, 'recentShipmentsOf'))) {
    for (const row of await queries.shipment.findMany({ where: { memberId, ...recent }, ...newest })) {
      const outflow = { memberId, unit: null, amount: storedUnits(row.pieces), time: Number(row.time) };
      prefetched.recentShipments.set(Number(row.id), outflow);
    }
  }
}
