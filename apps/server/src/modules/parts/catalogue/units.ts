import { LIMITS, type Grade } from '@partbook/contracts';
import { chunksOf } from '../../../platform/time-slices';
import type { Catalogue, Edit } from './catalogue';
import type { CataloguePart } from './part-index';

export interface GradedPart {
  part: CataloguePart;
  grade: Grade;
}

/** Leaves room for a maker or a number, and the grade. */
const STEM_CHARACTERS = LIMITS.unitCharacters - 12;
const MAKER_CHARACTERS = 8;

/** On SQLite, trading waits for each transaction. */
const UNITS_AN_EDIT = 50;

/** Gives each grade of a part that lacks one its unit. For many parts, this is far quicker than one at a time. */
export async function reserveUnits(catalogue: Catalogue, wanted: GradedPart[]): Promise<void> {
  const isUnlisted = ({ part, grade }: GradedPart): boolean => !catalogue.knownListingOf(part.id, grade);
  for (const some of chunksOf(wanted.filter(isUnlisted), UNITS_AN_EDIT)) {
    await catalogue.edit(async (edit) => {
      const unlisted = some.filter(isUnlisted);
      const names = new UnitNames(edit);
      await names.readAssets(unlisted.map(({ part, grade }) => `${stemOf(part, 0)}-${grade}`));
      const rows = new Map<string, { partId: number; grade: Grade }>();
      for (const { part, grade } of unlisted)
        rows.set(await names.take(part, grade), { partId: part.id, grade });
      const data = [...rows].map(([unit, row]) => ({ ...row, unit, revision: edit.revision }));
      await edit.queries.listing.createMany({ data });
    });
  }
}

/** Finds free units within one edit. Units that differ only in their grade belong to one part. */
class UnitNames {
  private readonly stemOwners = new Map<string, number>();
  private readonly isAsset = new Map<string, boolean>();

  constructor(private readonly edit: Edit) {}

  async readAssets(units: string[]): Promise<void> {
    const assets = await this.edit.queries.asset.findMany({ where: { unit: { in: units } } });
    for (const unit of units) this.isAsset.set(unit, false);
    for (const { unit } of assets) this.isAsset.set(unit, true);
  }

  async take(part: CataloguePart, grade: Grade): Promise<string> {
    for (let attempt = 0; ; attempt += 1) {
      const stem = stemOf(part, attempt);
      if ((this.ownerOf(stem) ?? part.id) !== part.id) continue;
      const unit = `${stem}-${grade}`;
      if (!this.isAsset.has(unit)) await this.readAssets([unit]);
      if (this.isAsset.get(unit)) continue;
      this.stemOwners.set(stem, part.id);
      return unit;
    }
  }

  private ownerOf(stem: string): number | undefined {
    const { index } = this.edit;
    return this.stemOwners.get(stem) ?? (index.listing(`${stem}-A`) ?? index.listing(`${stem}-B`))?.part.id;
  }
}

/** The MPN, then with the maker's name, then with a number. */
function stemOf(part: CataloguePart, attempt: number): string {
  const mpn = slug(part.mpnKey, STEM_CHARACTERS) || 'PART';
  const maker = slug(part.maker.name.split(' ')[0] ?? '', MAKER_CHARACTERS);
  const stems = maker ? [mpn, `${mpn}-${maker}`] : [mpn];
  return stems[attempt] ?? `${mpn}-${attempt + 1}`;
}

function slug(text: string, maxCharacters: number): string {
  const dashed = text.toUpperCase().replace(/[^A-Z0-9.]+/g, '-');
  return dashed.slice(0, maxCharacters).replace(/^[.-]+|[.-]+$/g, '');
}
