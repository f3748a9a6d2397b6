import { dateCodeWeek, findingSchema, type Finding } from '@partbook/contracts';
import type { ReelLabel } from '../labels/reel-label';
import { countedPieces } from './findings';
import type { FoundLine } from './waiting-lines';

/** What the operator should look at after a scan that found its line. */
export type ScanWarning =
  | 'MORE_THAN_ANNOUNCED'
  | 'OTHER_DATE_CODE'
  | 'MIXED_DATE_CODES'
  | 'TOO_MANY_LOT_CODES'
  | 'SEVERAL_MAKERS'
  | 'INFERRED';

const LOT_CODE_JOINER = ', ';

/** `2412` and `24W12` are one week, and a line announced as `24+` is met by any later one. */
function meetsAnnounced(announced: string, found: string): boolean {
  const [wanted, week] = [dateCodeWeek(announced), dateCodeWeek(found)];
  if (announced === '' || announced === found) return true;
  return wanted !== 0 && (announced.endsWith('+') ? week >= wanted : week === wanted);
}

function hasRoom({ line, finding, revision }: FoundLine, { quantity }: ReelLabel): boolean {
  if (quantity === undefined || line.status === 'RECEIVED') return revision === 0;
  return finding.labels === 0 || countedPieces(line, finding) < line.announced;
}

/** Among the lines of one MPN: the first of the label's date code that has room, if there is one. */
export function chooseLine(candidates: FoundLine[], label: ReelLabel): FoundLine | undefined {
  function misfit(found: FoundLine): number {
    const { line, finding } = found;
    const isOtherDate = label.dateCode && !meetsAnnounced(finding.dateCode ?? line.dateCode, label.dateCode);
    const isOtherSize = label.quantity !== undefined && BigInt(label.quantity) !== line.announced;
    return (isOtherDate ? 4 : 0) + (hasRoom(found, label) ? 0 : 2) + (isOtherSize ? 1 : 0);
  }
  return candidates.toSorted((left, right) => misfit(left) - misfit(right))[0];
}

/** Adds one more reel to a line's finding. */
export function applyLabel(
  { line, finding: before }: FoundLine,
  { quantity, dateCode, makerLotCode, isInferred }: ReelLabel,
): { finding: Finding; warnings: ScanWarning[] } {
  const finding = { ...before };
  const warnings: ScanWarning[] = isInferred ? ['INFERRED'] : [];

  if (quantity && line.status !== 'RECEIVED') {
    const counted = BigInt(quantity) + (before.labels > 0 ? BigInt(before.counted ?? 0) : 0n);
    finding.counted = String(counted);
    finding.labels += 1;
    if ((finding.grade ?? line.grade) === 'A') finding.packSize ??= quantity;
    if (counted > line.announced) warnings.push('MORE_THAN_ANNOUNCED');
  }

  if (dateCode && before.dateCode && dateCode !== before.dateCode) {
    // A lot has one date code, and buyers rely on no piece being older.
    if (dateCodeWeek(dateCode) < dateCodeWeek(before.dateCode)) finding.dateCode = dateCode;
    warnings.push('MIXED_DATE_CODES');
  } else if (dateCode) {
    finding.dateCode = dateCode;
    if (!meetsAnnounced(line.dateCode, dateCode)) warnings.push('OTHER_DATE_CODE');
  }

  // A recall may name any reel's lot code, so the lot keeps them all.
  const lotCodes = before.makerLotCode ? before.makerLotCode.split(LOT_CODE_JOINER) : [];
  if (makerLotCode && !lotCodes.includes(makerLotCode)) {
    const joined = [...lotCodes, makerLotCode].join(LOT_CODE_JOINER);
    if (findingSchema.shape.makerLotCode.safeParse(joined).success) finding.makerLotCode = joined;
    else warnings.push('TOO_MANY_LOT_CODES');
  }
  return { finding, warnings };
}
