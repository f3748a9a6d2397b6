import { exactKey, type PartFields, type PassiveParameters } from '@partbook/contracts';
import { forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import type { Catalogue, CatalogueReader } from './catalogue';
import { composePart } from './compose-part';
import { makerKey, namesOf } from './keys';
import { withKnownNames } from './known-makers';
import { lookUpIn } from './look-up';
import { MakerFinder } from './makers';
import type { CatalogueMaker, CataloguePart, PartData, PartIndex } from './part-index';
import { isSamePart } from './part-rows';
import { prepareWrite, writeParts, type PartWrite } from './write-parts';

/** What is left out stays as it is. Codes, attributes and parameters join the stored ones. */
export interface IncomingPart extends PartFields {
  /** Counts only if the maker is new. */
  manufacturerZh?: string;
  importedParameters?: Partial<PassiveParameters>;
}

interface MergeResult {
  added: number;
  updated: number;
  /** How long other edits had to wait, and on SQLite all other writes. */
  lockedMs: number;
}

interface Merge {
  /** The same in every batch that names this part. */
  key: string;
  part: PartData;
  before: CataloguePart | undefined;
}

type Outcome = 'added' | 'updated' | 'unchanged';

/** Adds new parts and fills in known ones, in one short transaction. */
export async function mergeParts(catalogue: Catalogue, incoming: IncomingPart[]): Promise<MergeResult> {
  await addMakers(catalogue, incoming);
  const reader = await catalogue.reader();
  let writes = await writesFor(reader, incoming);
  if (writes.length === 0) return { added: 0, updated: 0, lockedMs: 0 };

  const lockTime = await catalogue.edit(async (edit) => {
    const now = performance.now();
    if (edit.revision !== reader.seen + 1) writes = await writesFor(edit, incoming);
    await writeParts(edit, writes);
    return now;
  });
  const added = writes.filter(({ id }) => id === undefined).length;
  return { added, updated: writes.length - added, lockedMs: performance.now() - lockTime };
}

/** What `mergeParts` would do to each distinct part. */
export async function planMerge(
  catalogue: Catalogue,
  incoming: IncomingPart[],
): Promise<{ key: string; outcome: Outcome }[]> {
  const merges = await mergesFor(await catalogue.reader(), incoming);
  return mapInSlices(merges, (merge) => ({ key: merge.key, outcome: outcomeOf(merge) }));
}

function outcomeOf({ part, before }: Merge): Outcome {
  if (!before) return 'added';
  return isSamePart(part, before) ? 'unchanged' : 'updated';
}

async function addMakers(catalogue: Catalogue, incoming: IncomingPart[]): Promise<void> {
  const index = await catalogue.current();
  const chineseNames = new Map<string, string>();
  for (const { manufacturer, manufacturerZh = '' } of incoming) {
    if (!chineseNames.get(manufacturer)) chineseNames.set(manufacturer, manufacturerZh);
  }
  const unknown = [...chineseNames].filter(([name]) => !index.makerNamed(name));
  if (unknown.length === 0) return;
  await catalogue.edit(async (edit) => {
    const makers = new MakerFinder(edit);
    for (const [name, chineseName] of unknown) await makers.of(name, chineseName);
  });
}

async function writesFor(reader: CatalogueReader, incoming: IncomingPart[]): Promise<PartWrite[]> {
  const writes: PartWrite[] = [];
  await forEachInSlices(await mergesFor(reader, incoming), (merge) => {
    if (outcomeOf(merge) === 'unchanged') return;
    if (merge.part.maker.id === 0) throw new Error(`${merge.part.maker.name} was renamed during the import`);
    writes.push(prepareWrite(merge.part, merge.before));
  });
  return writes;
}

/** One that the catalogue lacks has the id 0. */
function makerFor(index: PartIndex, name: string): CatalogueMaker {
  const known = index.makerNamed(name);
  if (known) return known;
  const fields = withKnownNames(name);
  return { id: 0, ...fields, keys: namesOf(fields).map(makerKey).toSorted() };
}

async function mergesFor(reader: CatalogueReader, incoming: IncomingPart[]): Promise<Merge[]> {
  const stored = await lookUpIn(reader, incoming);
  const makers = new Map<string, CatalogueMaker>();
  const merges = new Map<string, Merge>();
  await forEachInSlices(incoming, (fields) => {
    const maker = makers.get(fields.manufacturer) ?? makerFor(reader.index, fields.manufacturer);
    makers.set(fields.manufacturer, maker);
    const key = `${maker.id || `new ${maker.keys[0]}`} ${exactKey(fields.mpn)}`;
    const before = stored.withMpn(fields.mpn).find((part) => part.maker === maker);
    const sofar = merges.get(key)?.part ?? before;
    merges.set(key, { key, before, part: joined(maker, fields, sofar) });
  });
  return [...merges.values()];
}

function joined(maker: CatalogueMaker, fields: IncomingPart, sofar: PartData | undefined): PartData {
  const attributes = [...(sofar?.attributes ?? []), ...(fields.attributes ?? [])];
  const given = Object.entries(fields.importedParameters ?? {}).filter(
    ([, figure]) => (figure ?? null) !== null,
  );
  const changes = {
    ...fields,
    mpn: sofar?.mpn ?? fields.mpn,
    distributorCodes: [...(sofar?.distributorCodes ?? []), ...(fields.distributorCodes ?? [])],
    attributes: [...new Map(attributes.map((attribute) => [attribute.name, attribute])).values()],
    importedParameters: { ...sofar?.importedParameters, ...Object.fromEntries(given) },
  };
  return composePart(maker, changes, sofar);
}
