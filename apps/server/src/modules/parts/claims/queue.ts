import type { Claim, LotStatus, Page, SearchQuery } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { memberIdNamed } from '../../accounts/members/usernames';
import type { Services } from '../../services';
import { typedId } from '../warehouse/queues';
import { formatCurrency } from '../warehouse/format-currency';
import { pageClaims } from './present';

interface Party {
  memberId: number;
  username: string;
}

export interface QueuedClaim extends Claim {
  buyer: Party;
  consignor: Party;
  lotStatus: LotStatus;
  /** How many claims the lot has had. */
  claimsOnLot: number;
  consignorAmount: string;
  houseAmount: string;
  operator: string | null;
}

export function countClaims({ database }: Services): Promise<number> {
  return database.prisma.claim.count({ where: { status: 'OPEN' } });
}

async function matching(services: Services, search: string): Promise<Prisma.ClaimWhereInput[]> {
  const memberId = await memberIdNamed(services, search);
  return [
    { id: typedId(search, 'CL') ?? 0 },
    { shipmentId: typedId(search, 'S') ?? 0 },
    { lotId: typedId(search, '#') ?? 0 },
    ...(memberId === null ? [] : [{ memberId }, { consignorId: memberId }]),
  ];
}

/** The queue is oldest first, and the history newest first. */
export async function listQueuedClaims(
  services: Services,
  { queue, search, ...query }: SearchQuery & { queue: 'OPEN' | 'ALL' },
): Promise<Page<QueuedClaim>> {
  const { prisma } = services.database;
  const where: Prisma.ClaimWhereInput = queue === 'OPEN' ? { status: 'OPEN' } : {};
  if (search !== '') where.OR = await matching(services, search);
  const page = await pageClaims(services, query, { where, order: queue === 'OPEN' ? 'asc' : 'desc' });

  const records = page.content.map(({ record }) => record);
  const members = await prisma.member.findMany({
    where: { id: { in: records.flatMap(({ memberId, consignorId }) => [memberId, consignorId]) } },
    select: { id: true, username: true },
  });
  const counts = await prisma.claim.groupBy({
    by: ['lotId'],
    where: { lotId: { in: records.map(({ lotId }) => lotId) } },
    _count: true,
  });
  const party = (memberId: number): Party => ({
    memberId,
    username: members.find(({ id }) => id === memberId)?.username ?? '',
  });
  const content = page.content.map(({ claim, record, lot }) => ({
    ...claim,
    buyer: party(record.memberId),
    consignor: party(record.consignorId),
    lotStatus: lot.status,
    claimsOnLot: counts.find(({ lotId }) => Number(lotId) === lot.id)?._count ?? 0,
    consignorAmount: formatCurrency(services, record.consignorAmount),
    houseAmount: formatCurrency(services, record.amount - record.consignorAmount),
    operator: record.operator,
  }));
  return { ...page, content };
}
