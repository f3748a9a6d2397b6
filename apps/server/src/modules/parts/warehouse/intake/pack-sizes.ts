import type { Grade } from '@partbook/contracts';
import { forEachInSlices } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { lookUp } from '../../catalogue/look-up';
import { countedPieces } from './findings';
import type { FoundLine } from './waiting-lines';

function greatestCommonDivisor(left: bigint, right: bigint): bigint {
  return right === 0n ? left : greatestCommonDivisor(right, left % right);
}

export function gradeFound({ line, finding }: FoundLine): Grade {
  return finding.grade ?? line.grade;
}

/**
 * By part: a pack size for the grade A markets that these lines open, where nobody has given one. It is the largest
 * that divides each of the part's lines. The true size divides it, so no sale can break a seal.
 */
export async function assumePackSizes(services: Services, lines: FoundLine[]): Promise<Map<number, string>> {
  const sealed = lines.filter((found) => gradeFound(found) === 'A');
  const parts = await lookUp(
    services.catalogue,
    sealed.map(({ line: { partId } }) => ({ partId })),
  );
  const noted = new Set(sealed.filter(({ finding }) => finding.packSize).map(({ line }) => line.partId));
  const sizes = new Map<number, string>();
  await forEachInSlices(sealed, ({ line, finding }) => {
    const part = line.partId === null ? undefined : parts.part(line.partId);
    if (!part || noted.has(part.id) || part.packSize !== null) return;
    if (part.listings.some(({ grade }) => grade === 'A')) return;
    const soFar = BigInt(sizes.get(part.id) ?? 0);
    sizes.set(part.id, String(greatestCommonDivisor(soFar, countedPieces(line, finding))));
  });
  return sizes;
}

/** By part: the pack size that was noted on any of its lines. */
export function notedPackSizes(lines: FoundLine[]): Map<number, string> {
  return new Map(
    lines.flatMap(({ line: { partId }, finding: { packSize } }) =>
      partId !== null && packSize !== null ? [[partId, packSize]] : [],
    ),
  );
}
