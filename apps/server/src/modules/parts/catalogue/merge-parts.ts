import { exactKey, isUploadedPhoto, type PartFields, type PassiveParameters } from '@partbook/contracts';
import { forEachInSlices, mapInSlices } from '../../../platform/time-slices';
import type { Catalogue, CatalogueReader } from './catalogue';
import { composePart } from './compose-part';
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

/** A part counts once, however often it comes in. */
export interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
}

interface Merge {
  part: PartData;
  before: CataloguePart | undefined;
}

type Makers = Pick<PartIndex, 'makerNamed'>;

/**
 * Adds new parts and fills in known ones, in one short transaction.
 * `lockedMs` is how long other edits had to wait for that, and on SQLite all other writes.
 */
export async function mergeParts(
  catalogue: Catalogue,
  incoming: IncomingPart[],
): Promise<MergeCounts & { lockedMs: number }> {
  const unknown = unknownMakers(await catalogue.current(), incoming);
  if (unknown.size > 0) await catalogue.edit((edit) => addMakers(MakerFinder.in(edit), unknown));

  const reader = await catalogue.reader();
  let { writes, counts } = await prepareMerges(reader, incoming);
  if (writes.length === 0) return { ...counts, lockedMs: 0 };

  const lockTime = await catalogue.edit(async (edit) => {
    const now = performance.now();
    if (edit.revision !== reader.seen + 1) ({ writes, counts } = await prepareMerges(edit, incoming));
    await writeParts(edit, writes);
    return now;
  });
  return { ...counts, lockedMs: performance.now() - lockTime };
}

/** Gives a function that counts what `mergeParts` would do, for batches that have no part in common. */
export async function planMerges(
  catalogue: Catalogue,
): Promise<(incoming: IncomingPart[]) => Promise<MergeCounts>> {
  // No stored maker has a negative id.
  let lastId = 0;
  const makers = new MakerFinder(await catalogue.current(), async () => (lastId -= 1));
  return async (incoming) => {
    await addMakers(makers, unknownMakers(makers, incoming));
    return countsOf(await mergesFor(await catalogue.reader(), makers, incoming));
  };
}

/** Their names, each with its Chinese one. */
function unknownMakers(makers: Makers, incoming: IncomingPart[]): Map<string, string> {
  const chineseNames = new Map<string, string>();
  for (const { manufacturer, manufacturerZh = '' } of incoming) {
    if (!chineseNames.get(manufacturer)) chineseNames.set(manufacturer, manufacturerZh);
  }
  return new Map([...chineseNames].filter(([name]) => !makers.makerNamed(name)));
}

async function addMakers(makers: MakerFinder, chineseNames: Map<string, string>): Promise<void> {
  for (const [name, chineseName] of chineseNames) await makers.of(name, chineseName);
}

function outcomeOf({ part, before }: Merge): keyof MergeCounts {
  if (!before) return 'added';
  return isSamePart(part, before) ? 'unchanged' : 'updated';
}

function countsOf(merges: Merge[]): MergeCounts {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const merge of merges) counts[outcomeOf(merge)] += 1;
  return counts;
}

async function prepareMerges(
  reader: CatalogueReader,
  incoming: IncomingPart[],
): Promise<{ writes: PartWrite[]; counts: MergeCounts }> {
  const merges = await mergesFor(reader, reader.index, incoming);
  const changed = merges.filter((merge) => outcomeOf(merge) !== 'unchanged');
  const writes = await mapInSlices(changed, ({ part, before }) => prepareWrite(part, before));
  return { writes, counts: countsOf(merges) };
}

async function mergesFor(
  reader: CatalogueReader,
  makers: Makers,
  incoming: IncomingPart[],
): Promise<Merge[]> {
  const stored = await lookUpIn(
    reader,
    incoming.map(({ mpn }) => ({ mpn })),
  );
  const names = new Set(incoming.map(({ manufacturer }) => manufacturer));
  const makersByName = new Map(Array.from(names, (name) => [name, makers.makerNamed(name)]));
  const merges = new Map<string, Merge>();
  await forEachInSlices(incoming, (fields) => {
    const maker = makersByName.get(fields.manufacturer);
    if (!maker) throw new Error(`${fields.manufacturer} was renamed during the import`);
    const key = `${maker.id} ${exactKey(fields.mpn)}`;
    const before = stored.withMpn(fields.mpn).find((part) => part.maker === maker);
    merges.set(key, { before, part: joined(maker, fields, merges.get(key)?.part ?? before) });
  });
  return [...merges.values()];
}

function joined(maker: CatalogueMaker, fields: IncomingPart, sofar: PartData | undefined): PartData {
  if (!sofar) return composePart(maker, fields);
  const attributes = [...sofar.attributes, ...(fields.attributes ?? [])];
  const changes = {
    ...fields,
    mpn: sofar.mpn,
    // The operator's own photo outranks a file's.
    photo: isUploadedPhoto(sofar.photo) ? sofar.photo : fields.photo,
    distributorCodes: [...sofar.distributorCodes, ...(fields.distributorCodes ?? [])],
    attributes: [...new Map(attributes.map((attribute) => [attribute.name, attribute])).values()],
    importedParameters: { ...sofar.importedParameters, ...fields.importedParameters },
  };
  return composePart(maker, changes, sofar);
}
