import { LIMITS, type PostalAddress, type PostalAddressFields } from '@partbook/contracts';
import type { PostalAddress as PostalAddressRow } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { withMemberLock } from '../../../platform/database/member-lock';
import { rowId } from '../../../platform/database/row-id';
import type { Services } from '../../services';
import { readCountry } from '../members/contacts';

function present({ id, memberId: _memberId, ...fields }: PostalAddressRow): PostalAddress {
  return { id: String(id), ...fields };
}

export async function listPostalAddresses(
  { database }: Services,
  memberId: number,
): Promise<PostalAddress[]> {
  const rows = await database.prisma.postalAddress.findMany({ where: { memberId }, orderBy: { id: 'desc' } });
  return rows.map(present);
}

/** An address can change or go, so whatever is sent to it keeps a copy. */
export async function readPostalAddress(
  { database }: Services,
  memberId: number,
  id: string,
): Promise<PostalAddress> {
  const row = await database.prisma.postalAddress.findFirst({ where: { id: rowId(id), memberId } });
  if (!row) throw new AppError('NOT_FOUND');
  return present(row);
}

export async function addPostalAddress(
  { database }: Services,
  memberId: number,
  fields: PostalAddressFields,
): Promise<PostalAddress> {
  readCountry(fields.country);
  const limit = LIMITS.postalAddresses;
  return withMemberLock(database, memberId, async ({ postalAddress }) => {
    if ((await postalAddress.count({ where: { memberId } })) >= limit) {
      throw new AppError('OUT_OF_LIMITS', { message: { key: 'tooManyPostalAddresses', values: { limit } } });
    }
    return present(await postalAddress.create({ data: { memberId, ...fields } }));
  });
}

export async function updatePostalAddress(
  services: Services,
  memberId: number,
  { id, ...fields }: PostalAddress,
): Promise<PostalAddress> {
  readCountry(fields.country);
  await services.database.prisma.postalAddress.updateMany({
    where: { id: rowId(id), memberId },
    data: fields,
  });
  return readPostalAddress(services, memberId, id);
}

export async function deletePostalAddress(
  { database }: Services,
  memberId: number,
  id: string,
): Promise<null> {
  const { count } = await database.prisma.postalAddress.deleteMany({ where: { id: rowId(id), memberId } });
  if (count === 0) throw new AppError('NOT_FOUND');
  return null;
}
