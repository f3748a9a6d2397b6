import {
  canonicalDecimal,
  editableLotSchema,
  type EditableLot,
  type Grade,
  type LotEdit,
  type LotStatus,
} from '@partbook/contracts';
import { piecesIn } from '../../../core/inventory/corrections';
import type { LotRecord } from '../../../core/inventory/records';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { requireImages } from '../../site/uploads/uploads';
import { formatCurrency } from '../warehouse/format-currency';
import { readLots } from '../warehouse/holdings';
import { gradeOf } from '../warehouse/lots';
import { listedUnit, packSizeOf, partOf } from './grades';
import { sendCorrection, type Requester } from './request';

export async function readLot({ database }: Services, lotId: number): Promise<LotRecord> {
  const lot = (await readLots(database.prisma, [lotId])).get(lotId);
  if (!lot) throw new AppError('NOT_FOUND', { message: { key: 'unknownLot', values: { lotId } } });
  return lot;
}

export interface CorrectableLot {
  lotId: string;
  grade: Grade;
  status: LotStatus;
  consignorId: number;
  held: string;
  bin: string;
  details: EditableLot;
  packSize: string | null;
  hasGradeAMarket: boolean;
}

export async function readCorrectableLot(services: Services, lotId: number): Promise<CorrectableLot> {
  const lot = await readLot(services, lotId);
  const { unit, status, bin, dateCode, makerLotCode, packaging, provider, freeDays } = lot;
  const part = await partOf(services, unit);
  const photos = lot.photos === '' ? [] : lot.photos.split(',');
  const storageFeePerDay = formatCurrency(services, lot.storageFeePerDay);
  return {
    lotId: String(lotId),
    grade: gradeOf(unit),
    status,
    consignorId: lot.consignorId,
    held: String(piecesIn(lot)),
    bin,
    details: { dateCode, makerLotCode, packaging, provider, photos, storageFeePerDay, freeDays },
    packSize: packSizeOf(services, part),
    hasGradeAMarket: listedUnit(services, part, 'A') !== null,
  };
}

interface LotRequest extends Requester {
  lotId: number;
  reason: string;
}

/** Changes only what differs from `seen`, the details that the operator started from. */
export async function editDetails(
  services: Services,
  request: LotRequest & Record<'details' | 'seen', EditableLot>,
): Promise<{ id: string }> {
  const { lotId, details, seen, reason, operator } = request;
  const added = details.photos.filter((id) => !seen.photos.includes(id));
  for (const photos of added) await requireImages(services, { memberId: null }, { photos });
  const edits = editableLotSchema.keyof().options.flatMap((field): LotEdit[] => {
    const textOf = (values: EditableLot): string =>
      field === 'storageFeePerDay' ? canonicalDecimal(values[field]) : String(values[field]);
    const [before, after] = [textOf(seen), textOf(details)];
    return before === after ? [] : [{ field, before, after }];
  });
  return sendCorrection(services, 'editLot', { lotId, edits, reason, operator }, request);
}

export function moveLot(
  services: Services,
  request: LotRequest & Record<'from' | 'bin', string>,
): Promise<{ id: string }> {
  const { lotId, from, bin, reason, operator } = request;
  const edits: LotEdit[] = from === bin ? [] : [{ field: 'bin', before: from, after: bin }];
  return sendCorrection(services, 'editLot', { lotId, edits, reason, operator }, request);
}
