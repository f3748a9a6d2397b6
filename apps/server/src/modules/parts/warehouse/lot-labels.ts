import type { Grade, Page } from '@partbook/contracts';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { readLots } from './holdings';
import { gradeOf } from './lots';

/** What a browser lays out for one print job without hanging. */
const LABELS_A_RUN = 1000;

/** It has no quantity, which changes with every delivery. */
export interface LotLabel {
  lotId: string;
  mpn: string;
  manufacturer: string;
  grade: Grade;
  dateCode: string;
  makerLotCode: string;
  bin: string;
}

type Subject = { lotId: number } | { consignmentId: number };

async function lotIdsOf({ database }: Services, subject: Subject, pageNo: number): Promise<Page<number>> {
  const window = { pageNo, pageSize: LABELS_A_RUN };
  if ('lotId' in subject) return { ...window, content: [subject.lotId], totalElements: 1 };
  const { consignmentLine } = database.prisma;
  const where = { ...subject, lotId: { not: null } };
  const lines = await consignmentLine.findMany({
    where,
    select: { lotId: true },
    orderBy: { id: 'asc' },
    skip: (pageNo - 1) * LABELS_A_RUN,
    take: LABELS_A_RUN,
  });
  const content = lines.map(({ lotId }) => Number(lotId));
  return { ...window, content, totalElements: await consignmentLine.count({ where }) };
}

/** A consignment's labels come in the order of its lines. */
export async function listLotLabels(
  services: Services,
  subject: Subject,
  pageNo: number,
): Promise<Page<LotLabel>> {
  const page = await lotIdsOf(services, subject, pageNo);
  const lots = await readLots(services.database.prisma, page.content);
  const index = await services.catalogue.current();
  const content = await mapInSlices(
    page.content.flatMap((id) => lots.get(id) ?? []),
    ({ id, unit, dateCode, makerLotCode, bin }) => {
      const part = index.listing(unit)?.part;
      const names = { mpn: part?.mpn ?? unit, manufacturer: part?.maker.name ?? '' };
      return { lotId: String(id), ...names, grade: gradeOf(unit), dateCode, makerLotCode, bin };
    },
  );
  return { ...page, content };
}
