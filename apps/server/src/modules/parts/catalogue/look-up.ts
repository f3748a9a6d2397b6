import { exactKey } from '@partbook/contracts';
import { Prisma } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { isRowId } from '../../../platform/database/row-id';
import { findByKeys } from '../../../platform/database/scan';
import { chunksOf, filterInSlices, forEachInSlices } from '../../../platform/time-slices';
import type { Catalogue, CatalogueReader } from './catalogue';
import { looseKey, SHORTEST_STEM, stemsOf } from './keys';
import type { CataloguePart, PartIndex } from './part-index';
import { partFromRow } from './part-rows';
import { idsWithCodes } from './search/store';

const CONTINUATIONS = 5;
const SELECTS_A_STATEMENT = 100;

/** The ways in which a line can name a part. */
export interface PartKeys {
  partId?: string | number | null;
  mpn?: string | null;
  distributorCode?: string | null;
}

interface LookUpOptions {
  /** For an MPN that no part has, also reads those that it may stand for. */
  similar?: boolean;
}

type Found = { id: number | bigint };

/** The parts that some lines name. It is complete for the keys that were looked up, and only for those. */
export class PartLookup {
  private readonly byId = new Map<number, CataloguePart>();
  private readonly byLooseMpn = new Map<string, CataloguePart[]>();
  private readonly byCode = new Map<string, CataloguePart[]>();
  private readonly continuations = new Map<string, CataloguePart[]>();
  readonly index: PartIndex;

  constructor(private readonly reader: CatalogueReader) {
    this.index = reader.index;
  }

  part(id: number): CataloguePart | undefined {
    return this.byId.get(id);
  }

  withMpn(mpn: string): CataloguePart[] {
    const key = exactKey(mpn);
    return this.withLooseMpn(looseKey(mpn)).filter((part) => part.mpnKey === key);
  }

  withLooseMpn(key: string): CataloguePart[] {
    return this.byLooseMpn.get(key) ?? [];
  }

  withCode(distributorCode: string): CataloguePart[] {
    return this.byCode.get(exactKey(distributorCode)) ?? [];
  }

  /** The first few parts whose loose MPN goes on from `key`. */
  continuing(key: string): CataloguePart[] {
    return this.continuations.get(key) ?? [];
  }

  async read({
    ids,
    looseMpns,
    codes,
  }: {
    ids: number[];
    looseMpns: string[];
    codes: string[];
  }): Promise<void> {
    const { reader } = this;
    const named = await findByKeys(
      looseMpns.filter((key) => key !== ''),
      (keys) =>
        reader.queries.$queryRaw<Found[]>`SELECT "id" FROM "Part" WHERE "looseMpn" IN (${Prisma.join(keys)})`,
    );
    const coded = await findByKeys(
      codes.filter((code) => code !== ''),
      (some) => idsWithCodes(reader, some),
    );
    await this.readIds([...ids, ...named.map(({ id }) => Number(id)), ...coded]);
  }

  async readContinuations(keys: string[]): Promise<void> {
    for (const some of chunksOf([...new Set(keys)], SELECTS_A_STATEMENT)) {
      const selects = some.map(
        (key, position) => Prisma.sql`SELECT * FROM (
          SELECT ${Prisma.raw(String(position))} AS "position", "id", "looseMpn" FROM "Part" WHERE "looseMpn" > ${key}
          ORDER BY "looseMpn", "id" LIMIT ${Prisma.raw(String(CONTINUATIONS))}) following`,
      );
      const rows = await this.reader.queries.$queryRaw<
        (Found & { position: number | bigint; looseMpn: string })[]
      >(Prisma.join(selects, ' UNION ALL '));
      const following = rows
        .map(({ position, id, looseMpn }) => ({
          key: some[Number(position)] ?? '',
          id: Number(id),
          looseMpn,
        }))
        .filter(({ key, looseMpn }) => looseMpn.startsWith(key));
      await this.readIds(following.map(({ id }) => id));
      for (const { key, id } of following) {
        const part = this.part(id);
        if (part) append(this.continuations, key, part);
      }
    }
  }

  private async readIds(ids: number[]): Promise<void> {
    const unread = ids.filter((id) => !this.byId.has(id)).sort((left, right) => left - right);
    await forEachInSlices((await readPartsIn(this.reader, unread)).values(), (part) => {
      this.byId.set(part.id, part);
      append(this.byLooseMpn, part.looseMpn, part);
      for (const code of new Set(part.distributorCodes.map(exactKey))) append(this.byCode, code, part);
    });
  }
}

function append(groups: Map<string, CataloguePart[]>, key: string, part: CataloguePart): void {
  const group = groups.get(key);
  if (group) group.push(part);
  else groups.set(key, [part]);
}

export async function lookUp(
  catalogue: Catalogue,
  lines: readonly PartKeys[],
  options?: LookUpOptions,
): Promise<PartLookup> {
  return lookUpIn(await catalogue.reader(), lines, options);
}

/** Inside an edit, give it the edit. */
export async function lookUpIn(
  reader: CatalogueReader,
  lines: readonly PartKeys[],
  { similar = false }: LookUpOptions = {},
): Promise<PartLookup> {
  const parts = new PartLookup(reader);
  const keys = { ids: [] as number[], looseMpns: [] as string[], codes: [] as string[] };
  await forEachInSlices(lines, ({ partId, mpn, distributorCode }) => {
    if (partId) keys.ids.push(Number(partId));
    if (mpn) keys.looseMpns.push(looseKey(mpn));
    if (distributorCode) keys.codes.push(exactKey(distributorCode));
  });
  await parts.read(keys);
  if (similar)
    await readSimilar(
      parts,
      lines.flatMap(({ mpn }) => mpn || []),
    );
  return parts;
}

async function readSimilar(parts: PartLookup, mpns: string[]): Promise<void> {
  const unknown = await filterInSlices(new Set(mpns), (mpn) =>
    parts.withMpn(mpn).every(({ hidden }) => hidden),
  );
  const keys = { ids: [], looseMpns: [] as string[], codes: [] as string[] };
  const stems: string[] = [];
  await forEachInSlices(unknown, (mpn) => {
    const key = looseKey(mpn);
    keys.looseMpns.push(...stemsOf(key));
    keys.codes.push(exactKey(mpn));
    if (key.length >= SHORTEST_STEM) stems.push(key);
  });
  await parts.read(keys);
  await parts.readContinuations(stems);
}

/** In the order of `ids`. A listed part is the index's own. */
export async function readPartsIn(
  reader: CatalogueReader,
  ids: number[],
): Promise<Map<number, CataloguePart>> {
  const { queries, index } = reader;
  const rows = await findByKeys(
    ids.filter((id) => isRowId(id) && !index.listedPart(id)),
    (some) => queries.part.findMany({ where: { id: { in: some } } }),
  );
  if (rows.some(({ makerId }) => !index.maker(makerId))) await reader.catchUp();

  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const parts = new Map<number, CataloguePart>();
  await forEachInSlices(new Set(ids), (id) => {
    const row = rowsById.get(id);
    const maker = row && index.maker(row.makerId);
    const part = index.listedPart(id) ?? (maker && partFromRow(row, maker));
    if (part) parts.set(id, part);
  });
  return parts;
}

export async function readParts(catalogue: Catalogue, ids: number[]): Promise<Map<number, CataloguePart>> {
  return readPartsIn(await catalogue.reader(), ids);
}

export function requirePart(parts: PartLookup, id: number): CataloguePart {
  const part = parts.part(id);
  if (!part) throw new AppError('NOT_FOUND', { message: { key: 'unknownPart' } });
  return part;
}

export async function readPart(catalogue: Catalogue, id: number): Promise<CataloguePart> {
  return requirePart(await lookUp(catalogue, [{ partId: id }]), id);
}
