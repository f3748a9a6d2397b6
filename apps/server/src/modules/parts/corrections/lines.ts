import type { LineRecount } from '@partbook/contracts';
import { invalidField } from '../../../platform/app-error';
import type { Services } from '../../services';
import { readLine } from '../warehouse/receiving';
import { openGrade, packSizeOf, partOf } from './grades';
import { sendCorrection, type Requester } from './request';

export async function recountLine(
  services: Services,
  request: LineRecount & Requester,
): Promise<{ id: string }> {
  const { counted, grade, seen, reason, operator } = request;
  const line = await readLine(services, request.lineId);
  const input = { lineId: line.id, unit: line.unit, grade, counted, seen, reason, operator };
  if (line.unit !== null && line.status === 'RECEIVED' && grade !== line.grade) {
    const part = await partOf(services, line.unit);
    if (grade === 'A' && !request.packSize && packSizeOf(services, part) === null)
      throw invalidField('packSize', { key: 'packSizeRequired' });
    input.unit = await openGrade(services, part, grade, request.packSize);
  }
  const correction = await sendCorrection(services, 'recountLine', input, request);
  // Its scans and notes made the count that is now undone. The next count would repeat them, or add to them.
  if (line.status === 'RECEIVED' && BigInt(counted) === 0n)
    await services.database.prisma.lineFinding.deleteMany({ where: { lineId: line.id } });
  return correction;
}
