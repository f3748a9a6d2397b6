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
  return sendCorrection(services, 'recountLine', input, request);
}
