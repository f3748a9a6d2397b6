import { isSameValue, type MakerFields, type Original } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import type { Services } from '../../services';
import { mergeOrRefuse } from '../../shared/console/edits';
import type { Edit } from './catalogue';
import { makerKey, makerKeys, namesOf } from './keys';
import { withKnownNames } from './known-makers';
import type { CatalogueMaker, PartIndex } from './part-index';
import { markMakerStale, refreshStaleMakers } from './search/refresh';

/** Finds or adds makers by name, and remembers its own additions, which the index does not have yet. */
export class MakerFinder {
  private readonly added = new Map<string, CatalogueMaker>();

  /** `store` gives the new maker's id. */
  constructor(
    private readonly index: PartIndex,
    private readonly store: (fields: MakerFields) => Promise<number>,
  ) {}

  static in({ queries, revision, index }: Edit): MakerFinder {
    return new MakerFinder(index, async (fields) => {
      const data = { ...fields, aliases: fields.aliases.join('\n'), revision };
      return (await queries.maker.create({ data })).id;
    });
  }

  makerNamed(name: string): CatalogueMaker | undefined {
    return this.index.makerNamed(name) ?? makerKeys(name).flatMap((key) => this.added.get(key) ?? [])[0];
  }

  /** `chineseName` counts only if the maker is new. */
  async of(name: string, chineseName = ''): Promise<CatalogueMaker> {
    const known = this.makerNamed(name);
    if (known !== undefined) return known;

    const isFree = (other: string): boolean => !this.makerNamed(other);
    const { aliases, ...usual } = withKnownNames(name);
    const nameZh = chineseName || usual.nameZh;
    const fields = { name, nameZh: isFree(nameZh) ? nameZh : '', aliases: aliases.filter(isFree) };
    const maker = { id: await this.store(fields), ...fields, keys: namesOf(fields).map(makerKey) };
    for (const key of maker.keys) this.added.set(key, maker);
    return maker;
  }
}

export function requireMaker(index: PartIndex, id: number): CatalogueMaker {
  const maker = index.maker(id);
  if (!maker) throw new AppError('NOT_FOUND', { message: { key: 'unknownMaker' } });
  return maker;
}

export async function updateMaker(
  { catalogue }: Services,
  id: number,
  edited: MakerFields,
  original?: Original,
): Promise<void> {
  await catalogue.edit(async (edit) => {
    const { queries, revision, index } = edit;
    const before = requireMaker(index, id);
    const fields = mergeOrRefuse(before, edited, original);
    for (const name of namesOf(fields)) {
      const owner = index.makers().find((maker) => maker.id !== id && maker.keys.includes(makerKey(name)));
      if (!owner) continue;
      const values = { name, maker: owner.name };
      throw new AppError('ALREADY_EXISTS', { message: { key: 'makerNameTaken', values } });
    }
    const data = { ...fields, aliases: [...new Set(fields.aliases)].join('\n'), revision };
    await queries.maker.update({ where: { id }, data });
    if (!isSameValue(namesOf(before), namesOf(fields))) await markMakerStale(edit, id);
  });
  await refreshStaleMakers(catalogue);
}
