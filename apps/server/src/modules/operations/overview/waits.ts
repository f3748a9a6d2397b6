import type { Role } from '@partbook/contracts';
import { DEPOSIT_QUEUES, WITHDRAWAL_QUEUES } from '../../funding/operator/queues';
import { oldestInvoiceTask } from '../../parts/invoices/queue';
import type { Services } from '../../services';
import { waitingFor } from '../approvals/requests';

export type TimedQueue =
  | 'approvals'
  | 'verifications'
  | 'withdrawals'
  | 'deposits'
  | 'invoices'
  | 'alerts'
  | 'proposals'
  | 'receiving'
  | 'shipments'
  | 'claims'
  | 'quarantined'
  | 'failedJobs';

const OLDEST = { orderBy: { id: 'asc' }, select: { time: true } } as const;

/** For each queue, the milliseconds that its oldest item has waited. Null for an empty one. */
export async function readWaits(
  services: Services,
  roles: Role[],
): Promise<Record<TimedQueue, number | null>> {
  const { database, clock } = services;
  const { prisma } = database;
  const since = (time: bigint | null | undefined): number | null =>
    time === undefined || time === null ? null : Math.max(0, clock.now() - Number(time));
  const waitOf = async (oldest: Promise<{ time: bigint } | null>): Promise<number | null> =>
    since((await oldest)?.time);

  async function waitOfLines(status: 'PROPOSED' | { not: 'PROPOSED' }): Promise<number | null> {
    const line = await prisma.consignmentLine.findFirst({
      where: { open: true, status },
      orderBy: { id: 'asc' },
    });
    return line && waitOf(prisma.consignment.findUnique({ where: { id: line.consignmentId } }));
  }

  const verification = await prisma.verification.findFirst({
    where: { status: 'REVIEWING' },
    orderBy: { submittedTime: 'asc' },
  });
  const quarantine = await prisma.lot.aggregate({
    where: { status: 'QUARANTINED' },
    _min: { quarantinedTime: true },
  });
  const job = await prisma.job.findFirst({ where: { status: 'FAILED' }, orderBy: { dueTime: 'asc' } });
  const withdrawals = { OR: [WITHDRAWAL_QUEUES.REVIEW, WITHDRAWAL_QUEUES.PAY], open: true };
  return {
    approvals: await waitOf(
      prisma.approvalRequest.findFirst({ where: waitingFor(services, roles), ...OLDEST }),
    ),
    verifications: since(verification?.submittedTime),
    withdrawals: await waitOf(prisma.withdrawal.findFirst({ where: withdrawals, ...OLDEST })),
    deposits: await waitOf(prisma.deposit.findFirst({ where: DEPOSIT_QUEUES.CONFIRM, ...OLDEST })),
    invoices: since(await oldestInvoiceTask(services)),
    alerts: await waitOf(prisma.alert.findFirst({ where: { dismissed: false }, ...OLDEST })),
    proposals: await waitOfLines('PROPOSED'),
    receiving: await waitOfLines({ not: 'PROPOSED' }),
    shipments: await waitOf(prisma.shipment.findFirst({ where: { open: true }, ...OLDEST })),
    claims: await waitOf(prisma.claim.findFirst({ where: { status: 'OPEN' }, ...OLDEST })),
    quarantined: since(quarantine._min.quarantinedTime),
    failedJobs: since(job?.dueTime),
  };
}
