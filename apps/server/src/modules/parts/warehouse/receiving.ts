import type { ConsignmentLine, Count, LineInspection, PartFields } from '@partbook/contracts';
import type { LineRecord } from '../../../core/inventory/records';
import { lineFromRow } from '../../../mappers/warehouse';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { requireImages } from '../../site/uploads/uploads';
import { findOrCreatePart } from '../catalogue/edit-parts';
import { ensureListing } from '../catalogue/listings';
import { readPart } from '../catalogue/look-up';
import { presentLine } from './consignments';
import { termsFor } from './lots';

// The writer has the last word on a line. These look at it first so that a late decision lists nothing.

const alreadyDecided = (): AppError => new AppError('CONFLICT', { message: { key: 'alreadyDecided' } });

export async function readLine({ database }: Services, lineId: string): Promise<LineRecord> {
  const row = await database.prisma.consignmentLine.findUnique({ where: { id: Number(lineId) } });
  if (!row) throw new AppError('NOT_FOUND');
  return lineFromRow(row);
}

/** Adds the part, unless the corrected names lead to one that the catalogue has. */
export async function approveProposal(
  services: Services,
  lineId: string,
  fields: PartFields,
): Promise<ConsignmentLine> {
  const line = await readLine(services, lineId);
  if (line.status !== 'PROPOSED') throw alreadyDecided();
  const { id, mpn, maker } = await findOrCreatePart(services, fields);
  return presentLine(
    await services.commands.send('approveProposal', {
      lineId: line.id,
      partId: id,
      mpn,
      manufacturer: maker.name,
    }),
  );
}

export async function receiveLine(services: Services, count: Count): Promise<ConsignmentLine> {
  const line = await readLine(services, count.lineId);
  if (line.status === 'PROPOSED') throw new AppError('CONFLICT', { message: { key: 'partStillProposed' } });
  if (line.status !== 'ANNOUNCED' || line.partId === null) throw alreadyDecided();
  const { grade = line.grade, counted = String(line.announced), amountStep } = count;
  const part = await readPart(services.catalogue, line.partId);
  const { unit } = await ensureListing(services, part, grade, { amountStep });
  return presentLine(await services.commands.send('receiveLine', { lineId: line.id, unit, grade, counted }));
}

export async function inspectLine(
  services: Services,
  { lineId, accepted, reason, ...details }: LineInspection,
): Promise<ConsignmentLine> {
  const line = await readLine(services, lineId);
  for (const photos of details.photos) await requireImages(services, { memberId: null }, { photos });
  const dateCode = details.dateCode || line.dateCode;
  const packaging = details.packaging || line.packaging;
  const terms = dateCode === '' ? null : await termsFor(services, { ...details, dateCode, packaging });
  return presentLine(
    await services.commands.send('inspectLine', { lineId: line.id, accepted, reason: reason ?? null, terms }),
  );
}
