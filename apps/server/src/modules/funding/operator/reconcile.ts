import { formatUnits, WITHDRAWAL_STATUS, type ReconciliationFindings } from '@partbook/contracts';
import type { Prisma, UnknownTransaction, Withdrawal } from '@partbook/prisma/sqlite';
import { txidKeyOf } from '../../../core/funding/transaction-numbers';
import { AppError } from '../../../platform/app-error';
import { ChainError, type Chain } from '../../../platform/chain/chain';
import { collect, scanById } from '../../../platform/database/scan';
import type { Services } from '../../services';
import { requireApproval, type ApprovedRequest } from '../../shared/console/approval';
import { newestCheckpoint } from '../chain/checkpoints';
import { beginRound, depthOf, isFinal } from '../chain/round';
import { looksLikePayout } from '../chain/unknown-transactions';
import { payoutsArePaused } from '../settings';
import { withdrawalDeciders } from './deciders';
import { describeForOperator, PAID_BY_HAND, type QueuedWithdrawal } from './queues';

/** How far back an ordinary node can still say what an account held. */
const RECENT_BLOCKS = 64;

/** A transaction of the hot wallet that this database never signed. */
export interface MatchedTransaction {
  network: string;
  txid: string;
  nonce: number;
  unit: string | null;
  recipient: string | null;
  amount: string | null;
  /** The open withdrawal that it paid. Resuming marks that as paid. With none, the operator must check it. */
  withdrawalId: string | null;
}

export interface Reconciliation {
  paused: boolean;
  /** Networks that cannot be reached or are not read to the end, or where a transaction of the hot wallet is not final. */
  waitingFor: string[];
  /** The unknown transactions. The console's API gave them this name. */
  strays: MatchedTransaction[];
  /** Open withdrawals that only a statement can show to be paid or unpaid. */
  byHand: QueuedWithdrawal[];
}

export async function readReconciliation(services: Services): Promise<Reconciliation> {
  const { withdrawal, unknownTransaction } = services.database.prisma;
  const paused = await payoutsArePaused(services);
  if (!paused) return { paused, waitingFor: [], strays: [], byHand: [] };

  const waitingFor: string[] = [];
  for (const chain of services.chains.values()) {
    if (!(await isAccountedFor(services, chain))) waitingFor.push(chain.network);
  }
  // Read after the networks, so that it holds everything that they were found to have.
  const unknowns = await unknownTransaction.findMany({
    where: { reconciled: false },
    orderBy: { nonce: 'asc' },
  });
  const openWhere = (where: Prisma.WithdrawalWhereInput): Promise<Withdrawal[]> =>
    collect(
      scanById((chunk) => withdrawal.findMany({ ...chunk, where: { ...chunk.where, ...where, open: true } })),
    );
  const open = await openWhere({});
  const byHand = await openWhere(PAID_BY_HAND);
  const described: QueuedWithdrawal[] = [];
  for (const row of byHand)
    described.push(await describeForOperator(services, row, await withdrawalDeciders(services, [row])));
  return {
    paused,
    waitingFor,
    strays: await matchUnknownTransactions(services, unknowns, open),
    byHand: described,
  };
}

/** Whether every nonce that the hot wallet has used is ours, or belongs to an unknown transaction that is read and final. */
async function isAccountedFor(services: Services, chain: Chain): Promise<boolean> {
  if (chain.isSimulated) return true;
  const { network, hotWallet } = chain;
  const { outgoingTransaction, unknownTransaction } = services.database.prisma;
  try {
    const pending = await chain.nonce(hotWallet.address, 'pending');
    const mined = await chain.nonce(hotWallet.address, 'latest');
    const round = await beginRound(services, chain);
    const scanned = (await newestCheckpoint(services, network))?.height ?? -1;
    // The scan trails a fast chain, which is harmless if the hot wallet has sent nothing since.
    if (scanned < 0 || scanned > round.head || depthOf(round, scanned) > RECENT_BLOCKS) return false;
    if ((await chain.nonce(hotWallet.address, scanned)) !== mined) return false;
    for (let nonce = mined; nonce < pending; nonce += 1) {
      if ((await outgoingTransaction.count({ where: { network, sender: hotWallet.address, nonce } })) === 0)
        return false;
    }
    const unknowns = await unknownTransaction.findMany({ where: { network, reconciled: false } });
    const finalities = unknowns.flatMap(({ height }) =>
      round.assets.map((asset) => isFinal(round, asset, height)),
    );
    return (await Promise.all(finalities)).every(Boolean);
  } catch (error) {
    if (error instanceof ChainError) return false;
    throw error;
  }
}

async function matchUnknownTransactions(
  services: Services,
  unknowns: UnknownTransaction[],
  open: Withdrawal[],
): Promise<MatchedTransaction[]> {
  const { withdrawal } = services.database.prisma;
  const lostNonces = new Set(unknowns.map(({ nonce }) => nonce));
  const unmatched = new Set(open.filter(({ nonce }) => nonce === null || lostNonces.has(nonce)));
  const matched: MatchedTransaction[] = [];
  for (const unknown of unknowns) {
    const { network, txid, nonce, unit, recipient } = unknown;
    // A reconciliation that was cut short may already have used it.
    const earlier = await withdrawal.findFirst({ where: { txidKey: txidKeyOf(txid), open: false } });
    const alike = [...unmatched].filter((waiting) => looksLikePayout(unknown, waiting));
    const paid = earlier ?? alike.find((waiting) => waiting.nonce === nonce) ?? alike[0];
    if (paid) unmatched.delete(paid);
    const amount =
      unit === null ? null : formatUnits(BigInt(unknown.amount), services.views.asset(unit).scale);
    matched.push({
      network,
      txid,
      nonce,
      unit,
      recipient,
      amount,
      withdrawalId: paid ? String(paid.id) : null,
    });
  }
  return matched;
}

/** Marks what was paid since the backup as paid, and lets payouts and sweeps go on. Safe to repeat. */
export async function resumePayouts(
  services: Services,
  findings: ReconciliationFindings,
  approved?: ApprovedRequest,
): Promise<void> {
  const reconciliation = await readReconciliation(services);
  if (!reconciliation.paused) throw new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });
  requireComplete(reconciliation, findings);

  const { strays: unknowns, byHand } = reconciliation;
  // Otherwise one operator's word would pay a withdrawal that nobody has approved.
  const skipsReview = byHand.some(
    ({ id, status }) =>
      status === WITHDRAWAL_STATUS.REVIEWING && findings.paid.some((paid) => paid.id === id),
  );
  if (skipsReview) await requireApproval(services.database.prisma, approved);

  for (const unknown of unknowns) await releaseNonce(services, unknown);
  for (const { withdrawalId, txid } of unknowns) {
    if (withdrawalId !== null) await recognise(services, withdrawalId, txid);
  }
  for (const { id, txid } of findings.paid) {
    if (byHand.some((waiting) => waiting.id === id)) await recognise(services, id, txid);
  }
  for (const { network, txid } of unknowns) {
    await services.database.prisma.unknownTransaction.updateMany({
      where: { network, txid },
      data: { reconciled: true },
    });
  }
  await services.commands.send('setPayoutsPaused', { paused: false });
}

function requireComplete(
  { waitingFor, strays: unknowns, byHand }: Reconciliation,
  findings: ReconciliationFindings,
): void {
  if (waitingFor.length > 0) {
    const values = { network: waitingFor.join(', ') };
    throw new AppError('CONFLICT', { message: { key: 'reconcileWait', values } });
  }
  const decided = [...findings.unpaid, ...findings.paid.map(({ id }) => id)];
  const count =
    unknowns.filter(({ withdrawalId, txid }) => withdrawalId === null && !findings.checked.includes(txid))
      .length + byHand.filter(({ id }) => !decided.includes(id)).length;
  if (count > 0)
    throw new AppError('CONFLICT', { message: { key: 'reconcileUnchecked', values: { count } } });
}

/** Our own transactions on the nonce of an unknown one can never be mined. */
async function releaseNonce(services: Services, { network, nonce }: MatchedTransaction): Promise<void> {
  const sender = services.chains.get(network)?.hotWallet.address ?? '';
  const lost = await services.database.prisma.outgoingTransaction.findFirst({
    where: { network, sender, nonce, open: true },
  });
  if (lost) await services.commands.send('abandonTransaction', { txid: lost.txid });
}

async function recognise({ commands, database }: Services, id: string, txid: string): Promise<void> {
  const isOpen = (await database.prisma.withdrawal.count({ where: { id: BigInt(id), open: true } })) > 0;
  if (isOpen) await commands.send('recognisePayout', { id: Number(id), txid });
}
