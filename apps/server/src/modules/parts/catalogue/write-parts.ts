import { insertRows } from '../../../platform/database/insert-rows';
import { chunksOf } from '../../../platform/time-slices';
import type { Edit } from './catalogue';
import type { CataloguePart, PartData } from './part-index';
import { columnsOf, isSamePart, type PartColumns } from './part-rows';
import { choicesOf, countChoices, type Choice } from './search/choices';
import { documentOf, type SearchDocument } from './search/document';
import { storeDocuments } from './search/store';
import { termsOf } from './search/terms';

const IDS_A_STATEMENT = 500;

export interface PartWrite {
  /** None for a new part. */
  id: number | undefined;
  columns: PartColumns;
  /** If not, only the search index is written. */
  isChanged: boolean;
  document: SearchDocument;
  terms: string;
  choices: Choice[];
  /** What the part was counted under until now. */
  formerChoices: Choice[];
}

/** The slow half of a write, which needs no lock. */
export function prepareWrite(part: PartData, before?: CataloguePart): PartWrite {
  const document = documentOf(part);
  return {
    id: before?.id,
    columns: columnsOf(part),
    isChanged: !before || !isSamePart(part, before),
    document,
    terms: termsOf(document),
    choices: choicesOf(part),
    formerChoices: before ? choicesOf(before) : [],
  };
}

/** Writes parts together with their search index. Returns their ids, in order. */
export async function writeParts(edit: Edit, writes: PartWrite[]): Promise<number[]> {
  const newIds = await addRows(
    edit,
    writes.filter(({ id }) => id === undefined),
  );
  await replaceRows(
    edit,
    writes.filter(({ id, isChanged }) => id !== undefined && isChanged),
  );

  const knownIds = writes.flatMap(({ id }) => id ?? []);
  // This is what makes the other processes read a listed part again.
  for (const ids of chunksOf(knownIds, IDS_A_STATEMENT)) {
    await edit.queries.listing.updateMany({
      where: { partId: { in: ids } },
      data: { revision: edit.revision },
    });
  }

  const entries = writes.map(({ id, columns, document, terms }) => {
    const writtenId = id ?? newIds.get(nameOf(columns));
    if (writtenId === undefined) throw new Error(`${columns.mpn} was given no id`);
    return { id: writtenId, document, terms };
  });
  await storeDocuments(edit, entries, knownIds);
  await countChoices(
    edit,
    writes.flatMap(({ choices }) => choices),
    writes.flatMap(({ formerChoices }) => formerChoices),
  );
  return entries.map(({ id }) => id);
}

type PartName = Pick<PartColumns, 'makerId' | 'mpnKey'>;

function nameOf({ makerId, mpnKey }: PartName): string {
  return `${makerId} ${mpnKey}`;
}

/** Returns the ids by `nameOf`. Reading them back is quicker than RETURNING, and no other edit can add any. */
async function addRows(edit: Edit, writes: PartWrite[]): Promise<Map<string, number>> {
  const [first] = writes;
  if (!first) return new Map();
  await insertRows(edit, {
    table: 'Part',
    columns: ['revision', ...Object.keys(first.columns)],
    rows: writes.map(({ columns }) => [edit.revision, ...Object.values(columns)]),
  });
  const added = await edit.queries.$queryRaw<(PartName & { id: number | bigint })[]>`
    SELECT "id", "makerId", "mpnKey" FROM "Part" ORDER BY "id" DESC LIMIT ${BigInt(writes.length)}`;
  return new Map(added.map((row) => [nameOf(row), Number(row.id)]));
}

async function replaceRows(edit: Edit, writes: PartWrite[]): Promise<void> {
  const names = ['revision', ...Object.keys(writes[0]?.columns ?? {})];
  await insertRows(edit, {
    table: 'Part',
    columns: ['id', ...names],
    rows: writes.map(({ id, columns }) => [id, edit.revision, ...Object.values(columns)]),
    ending: `ON CONFLICT ("id") DO UPDATE SET ${names.map((name) => `"${name}" = excluded."${name}"`).join(', ')}`,
  });
}
