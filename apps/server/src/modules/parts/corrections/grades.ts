import type { Grade } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { ensureListing } from '../catalogue/listings';
import type { CataloguePart } from '../catalogue/part-index';

export function otherGrade(grade: Grade): Grade {
  return grade === 'A' ? 'B' : 'A';
}

export async function partOf({ catalogue }: Services, unit: string): Promise<CataloguePart> {
  const listing = (await catalogue.current()).listing(unit);
  if (!listing) throw new AppError('NOT_FOUND', { message: { key: 'unknownAsset', values: { unit } } });
  return listing.part;
}

/** Null while the grade has no market. */
export function listedUnit({ views }: Services, part: CataloguePart, grade: Grade): string | null {
  const listing = part.listings.find((candidate) => candidate.grade === grade);
  return listing && views.findMarket(listing.symbol) ? listing.unit : null;
}

/** The size of a sealed pack: grade A's step, or else what the catalogue says. */
export function packSizeOf({ views }: Services, part: CataloguePart): string | null {
  const symbol = part.listings.find(({ grade }) => grade === 'A')?.symbol;
  const step = symbol === undefined ? undefined : views.findMarket(symbol)?.rules.amountStep;
  return (step ?? part.packSize)?.toString() ?? null;
}

/** Opens the grade's market if it has none. */
export async function openGrade(
  services: Services,
  part: CataloguePart,
  grade: Grade,
  packSize: string | undefined,
): Promise<string> {
  const amountStep = grade === 'A' ? packSize : undefined;
  return (await ensureListing(services, part, grade, { amountStep })).unit;
}
