// Counting the parts of each maker, genre and package would read them all, so every write keeps the counts.
import type { Language, PartFilters } from '@partbook/contracts';
import { insertRows } from '../../../../platform/database/insert-rows';
import type { CatalogueReader, Edit } from '../catalogue';
import type { PartData } from '../part-index';
import { inLanguage } from '../present';

const MOST_CHOICES = 200;

type Filter = 'maker' | `genre-${Language}` | 'package' | 'kind' | 'size' | 'dielectric';
type Counted = PartFilters['brand'];

export type Choice = [Filter, name: string];

/** Those that a part counts towards. */
export function choicesOf({ hidden, maker, genreZh, genreEn, parameters, ...part }: PartData): Choice[] {
  const choices: Choice[] = [
    ['maker', String(maker.id)],
    ['genre-zh', inLanguage('zh', genreZh, genreEn)],
    ['genre-en', inLanguage('en', genreZh, genreEn)],
    ['package', part.package],
    ['kind', parameters?.kind ?? ''],
    ['size', parameters?.size ?? ''],
    ['dielectric', parameters?.dielectric ?? ''],
  ];
  return hidden ? [] : choices.filter(([, name]) => name !== '');
}

export async function countChoices(edit: Edit, added: Choice[], removed: Choice[]): Promise<void> {
  const changes = new Map<string, { choice: Choice; parts: number }>();
  function count(choice: Choice, parts: number): void {
    const key = choice.join(' ');
    changes.set(key, { choice, parts: (changes.get(key)?.parts ?? 0) + parts });
  }
  for (const choice of added) count(choice, 1);
  for (const choice of removed) count(choice, -1);

  await insertRows(edit, {
    table: 'PartSearchChoice',
    columns: ['filter', 'name', 'parts'],
    rows: [...changes.values()]
      .filter(({ parts }) => parts !== 0)
      .map(({ choice, parts }) => [...choice, parts]),
    ending:
      'ON CONFLICT ("filter", "name") DO UPDATE SET "parts" = "PartSearchChoice"."parts" + excluded."parts"',
  });
}

async function commonest({ queries }: CatalogueReader, filter: Filter): Promise<Counted> {
  const rows = await queries.$queryRaw<{ name: string; parts: number | bigint }[]>`
    SELECT "name", "parts" FROM "PartSearchChoice" WHERE "filter" = ${filter} AND "parts" > 0
    ORDER BY "parts" DESC, "name" LIMIT ${BigInt(MOST_CHOICES)}`;
  return rows.map(({ name, parts }) => ({ name, parts: Number(parts) }));
}

export async function readDielectrics(reader: CatalogueReader): Promise<string[]> {
  return (await commonest(reader, 'dielectric')).map(({ name }) => name);
}

function commonestFirst(choices: Counted): Counted {
  return choices.sort((left, right) => right.parts - left.parts || (left.name < right.name ? -1 : 1));
}

export async function readChoices(reader: CatalogueReader, language: Language): Promise<PartFilters> {
  const read = async (filter: Filter): Promise<Counted> => commonestFirst(await commonest(reader, filter));
  const brands = (await commonest(reader, 'maker')).flatMap(({ name: id, parts }) => {
    const maker = reader.index.maker(Number(id));
    return maker ? [{ name: inLanguage(language, maker.nameZh, maker.name), parts }] : [];
  });
  return {
    brand: commonestFirst(brands),
    genre: await read(`genre-${language}`),
    package: await read('package'),
    kind: await read('kind'),
    size: await read('size'),
    dielectric: await read('dielectric'),
  };
}
