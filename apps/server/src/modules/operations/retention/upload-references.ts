import { jsonWithBigints } from '../../../platform/database/json-rows';
import type { Services } from '../../services';
import { pauseBetweenSlices } from './pause';

const ROWS_A_SLICE = 200;
const ARTICLES_A_SLICE = 20;

/** Anything that looks like an upload's id counts, such as the end of an address in an article. */
const UPLOAD_ID = /[0-9a-f]{32}(?![0-9a-f])/g;

/** The next rows after an id, each with the texts that may name an upload. */
type ReadSlice = (afterId: number) => Promise<{ id: number | bigint }[]>;

/** The ids of the uploads that are in use. Whatever stores an upload's id must be read here, or loses its image. */
export async function referencedUploads(services: Services, signal?: AbortSignal): Promise<Set<string>> {
  const ids = new Set<string>();
  function collect(rows: object[]): void {
    for (const [id] of jsonWithBigints(rows).matchAll(UPLOAD_ID)) ids.add(id);
  }

  collect(await services.database.prisma.setting.findMany());
  for (const readSlice of referringTables(services)) {
    let rows = await readSlice(-1);
    while (rows.length > 0) {
      collect(rows);
      await pauseBetweenSlices(signal);
      rows = await readSlice(Number(rows.at(-1)?.id));
    }
  }
  return ids;
}

function after(
  id: number,
  take = ROWS_A_SLICE,
): { where: { id: { gt: number } }; orderBy: { id: 'asc' }; take: number } {
  return { where: { id: { gt: id } }, orderBy: { id: 'asc' }, take };
}

function referringTables({ database: { prisma }, secrets }: Services): ReadSlice[] {
  return [
    (id) => prisma.article.findMany(after(id, ARTICLES_A_SLICE)),
    (id) => prisma.invoice.findMany({ ...after(id), select: { id: true, file: true } }),
    (id) => prisma.verification.findMany({ ...after(id), select: { id: true, photos: true } }),
    (id) => prisma.lot.findMany({ ...after(id), select: { id: true, photos: true } }),
    (id) => prisma.claim.findMany({ ...after(id), select: { id: true, photos: true } }),
    (id) =>
      prisma.part.findMany({
        ...after(id),
        where: { id: { gt: id }, NOT: [{ photo: '' }, { photo: { contains: '/' } }] },
        select: { id: true, photo: true },
      }),
    // Paged by member, because a payment account has no id of its own.
    async (afterId) => {
      const members = await prisma.member.findMany({ ...after(afterId), select: { id: true } });
      const accounts = await prisma.paymentAccount.findMany({
        where: { memberId: { in: members.map(({ id }) => id) } },
        select: { memberId: true, qrImage: true },
      });
      return members.map(({ id }) => ({ id, accounts: accounts.filter(({ memberId }) => memberId === id) }));
    },
    // A withdrawal keeps the account as it was then, with its QR code.
    async (afterId) => {
      const withdrawals = await prisma.withdrawal.findMany({
        ...after(afterId),
        select: { id: true, payee: true },
      });
      return withdrawals.map(({ id, payee }) => ({ id, payee: payee && secrets.decrypt(payee) }));
    },
  ];
}
