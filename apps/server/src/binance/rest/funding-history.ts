import { WITHDRAWAL_STATUS, type DepositStatus } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { txidKeyOf } from '../../core/funding/transaction-numbers';
import { depositFromRow, withdrawalFromRow } from '../../mappers/funding';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import { readAssetChains } from '../../modules/funding/assets/assets';
import type { Services } from '../../modules/services';
import type { Period } from '../../platform/database/ids-of-period';
import { mapStreamed } from '../../platform/http/large-replies';
import { paddedUnits } from '../decimals';
import type { Parameters } from '../parameters';
import type { Work } from './operation';

/** Binance's 6 is credited but not yet withdrawable, and its 7 a wrong deposit. */
const DEPOSIT_CODES: Record<DepositStatus, number> = {
  PENDING: 0,
  CREDITED: 6,
  COMPLETED: 1,
  BELOW_MINIMUM: 7,
  REVERSED: 2,
  REJECTED: 2,
  CANCELED: 2,
};

const WITHDRAWAL_CODES = [
  { code: 1, status: WITHDRAWAL_STATUS.FAILED, failure: 'CANCELED' },
  { code: 2, status: WITHDRAWAL_STATUS.REVIEWING },
  { code: 3, status: WITHDRAWAL_STATUS.FAILED, failure: 'REJECTED' },
  { code: 4, status: WITHDRAWAL_STATUS.TRANSFERRING },
  { code: 5, status: WITHDRAWAL_STATUS.FAILED, failure: 'DEPOSIT_REVERSED' },
  { code: 5, status: WITHDRAWAL_STATUS.FAILED, failure: 'PAYOUT_FAILED' },
  { code: 6, status: WITHDRAWAL_STATUS.SUCCEEDED },
];

const MOST_ROWS = 1000;
const PRINTABLE = /^[!-~]{1,128}$/;

/** An asset that moves by hand has no network, and goes by its own name, as Binance's native coins do. */
export function networkName(unit: string, network: string | null | undefined): string {
  return (network ?? unit).toUpperCase();
}

interface Query {
  where: { memberId: number; unit: string | undefined; time: Period; method: { in: string[] } };
  orderBy: { id: 'desc' };
  skip: number;
  take: number;
}

/** Newest first. As on Binance, these lists are of digital assets only, so no bank account shows. */
function readQuery(parameters: Parameters, memberId: number): Query {
  const unit = parameters.optional('coin', PRINTABLE);
  return {
    where: { memberId, unit, time: parameters.timeSpan(), method: { in: ['CHAIN', 'MANUAL'] } },
    orderBy: { id: 'desc' },
    skip: Number(parameters.optional('offset', /^\d{1,9}$/) ?? 0),
    take: parameters.limit(MOST_ROWS, MOST_ROWS),
  };
}

export function depositHistory({ database, views }: Services, parameters: Parameters, key: UsableKey): Work {
  const query = readQuery(parameters, key.memberId);
  const code = parameters.integer('status');
  const txid = parameters.optional('txId', PRINTABLE);
  const statuses = Object.entries(DEPOSIT_CODES).filter(([, its]) => code === undefined || its === code);
  const where: Prisma.DepositWhereInput = {
    ...query.where,
    status: { in: statuses.map(([status]) => status) },
    txidKey: txid && txidKeyOf(txid),
  };
  return async () => {
    const rows = await database.prisma.deposit.findMany({ ...query, where });
    return mapStreamed(rows.map(depositFromRow), (deposit) => ({
      id: String(deposit.id),
      amount: paddedUnits(deposit.amount, views.asset(deposit.unit).scale),
      coin: deposit.unit,
      network: networkName(deposit.unit, deposit.network),
      status: DEPOSIT_CODES[deposit.status],
      address: deposit.address ?? '',
      addressTag: '',
      txId: deposit.txid ?? deposit.reference ?? '',
      insertTime: deposit.time,
      completeTime: deposit.creditedTime ?? undefined,
      transferType: 0,
      walletType: 0,
    }));
  };
}

/** Such as `2026-01-31 08:00:00`, in UTC. */
function dateTimeOf(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace('T', ' ');
}

export function withdrawalHistory(services: Services, parameters: Parameters, key: UsableKey): Work {
  const query = readQuery(parameters, key.memberId);
  const wanted = parameters.integer('status');
  const states = WITHDRAWAL_CODES.filter(({ code }) => wanted === undefined || code === wanted);
  const where = { ...query.where, OR: states.map(({ status, failure }) => ({ status, failure })) };
  return async () => {
    const networks = new Map((await readAssetChains(services)).map(({ unit, network }) => [unit, network]));
    const rows = await services.database.prisma.withdrawal.findMany({ ...query, where });
    return mapStreamed(rows.map(withdrawalFromRow), (withdrawal) => {
      const { unit, amount, fee, status, failure } = withdrawal;
      const { scale } = services.views.asset(unit);
      return {
        id: String(withdrawal.id),
        // What arrives. Ours includes the fee.
        amount: paddedUnits(amount - fee, scale),
        transactionFee: paddedUnits(fee, scale),
        coin: unit,
        network: networkName(unit, withdrawal.method === 'CHAIN' ? networks.get(unit) : null),
        status: states.find((state) => state.status === status && (state.failure ?? failure) === failure)
          ?.code,
        address: withdrawal.address,
        addressTag: withdrawal.memo ?? undefined,
        txId: withdrawal.txid ?? undefined,
        info: withdrawal.reason ?? '',
        applyTime: dateTimeOf(withdrawal.time),
        completeTime: status === WITHDRAWAL_STATUS.SUCCEEDED ? dateTimeOf(withdrawal.updatedTime) : undefined,
        transferType: 0,
        walletType: 0,
      };
    });
  };
}
