import {
  DEFAULT_CURRENCY,
  type Grade,
  type MakerFields,
  type PartDetails,
  type PassiveParameters,
} from '@partbook/contracts';
import type { Listing as ListingRow, Maker as MakerRow, Part as PartRow } from '@partbook/prisma/sqlite';
import { forEachInSlices } from '../../../platform/time-slices';
import { makerKey, makerKeys, namesOf } from './keys';
import { linesOf, partFromRow } from './part-rows';
import { documentOf, type SearchDocument } from './search/document';

export interface CatalogueMaker extends MakerFields {
  id: number;
  /** Every name, as `makerKey` folds it. */
  keys: string[];
}

/** What is left out is not overruled. Null is "not known", and a null `kind` is "not a chip passive". */
export type ParameterOverrides = { [Name in keyof PassiveParameters]?: PassiveParameters[Name] | null };

/** All that is stored of a part, but for its id. */
export interface PartData extends PartDetails {
  maker: CatalogueMaker;
  mpn: string;
  mpnKey: string;
  looseMpn: string;
  importedParameters: Partial<PassiveParameters>;
  /** The operator's word, which no import changes. */
  overrides: ParameterOverrides;
  /** Those in force. Null unless it is a chip passive. */
  parameters: PassiveParameters | null;
}

export interface CataloguePart extends PartData {
  id: number;
  /** Grade A first. */
  listings: PartListing[];
}

export interface PartListing {
  part: CataloguePart;
  grade: Grade;
  unit: string;
  symbol: string;
}

export interface ListedPart {
  part: CataloguePart;
  document: SearchDocument;
}

export interface CatalogueRows {
  makers: MakerRow[];
  parts: PartRow[];
  listings: ListingRow[];
}

type PassiveKey = Pick<PassiveParameters, 'kind' | 'value' | 'size'>;

function passiveKey({ kind, value, size }: PassiveKey): string {
  return `${kind} ${value} ${size}`;
}

/**
 * What a process keeps of the catalogue: the makers, and the parts that have a market. They keep their identity
 * when they are edited. Any other part is read with `lookUp`.
 */
export class PartIndex {
  private readonly makersById = new Map<number, CatalogueMaker>();
  private readonly makersByKey = new Map<string, CatalogueMaker>();
  private readonly listedById = new Map<number, ListedPart>();
  private readonly listingsByUnit = new Map<string, PartListing>();
  private readonly passives = new Map<string, Set<CataloguePart>>();
  private sorted: ListedPart[] = [];
  private unsorted: ListedPart[] = [];
  private currency = DEFAULT_CURRENCY;

  /** Names every listing's market after this currency. */
  priceIn(currency: string): void {
    if (currency === this.currency) return;
    this.currency = currency;
    for (const listing of this.listingsByUnit.values()) listing.symbol = `${listing.unit}/${currency}`;
  }

  makers(): CatalogueMaker[] {
    return [...this.makersById.values()];
  }

  maker(id: number): CatalogueMaker | undefined {
    return this.makersById.get(id);
  }

  makerNamed(name: string): CatalogueMaker | undefined {
    return makerKeys(name).flatMap((key) => this.makersByKey.get(key) ?? [])[0];
  }

  listing(unit: string): PartListing | undefined {
    return this.listingsByUnit.get(unit);
  }

  listedPart(id: number): CataloguePart | undefined {
    return this.listedById.get(id)?.part;
  }

  listedParts(): CataloguePart[] {
    return this.searchable().map(({ part }) => part);
  }

  listedPassives(wanted: PassiveKey): CataloguePart[] {
    return [...(this.passives.get(passiveKey(wanted)) ?? [])];
  }

  /** The listed parts in the order of `looseMpn`, which cannot change once a part is listed. */
  searchable(): readonly ListedPart[] {
    if (this.unsorted.length > 0) this.sorted = this.sorted.concat(this.unsorted.splice(0)).sort(inMpnOrder);
    return this.sorted;
  }

  /** In slices. Whatever a row refers to comes before it, so the index is usable in between. */
  async apply({ makers, parts, listings }: CatalogueRows): Promise<void> {
    await forEachInSlices(makers, (row) => this.putMaker(row));
    await forEachInSlices(parts, (row) => this.putPart(row));
    await forEachInSlices(listings, (row) => this.putListing(row));
  }

  private putMaker({ id, name, nameZh, aliases }: MakerRow): void {
    const before = this.makersById.get(id);
    for (const key of before?.keys ?? []) {
      if (this.makersByKey.get(key) === before) this.makersByKey.delete(key);
    }
    const fields = { name, nameZh, aliases: linesOf(aliases) };
    const maker = Object.assign(before ?? {}, { id, ...fields, keys: namesOf(fields).map(makerKey) });
    this.makersById.set(id, maker);
    for (const key of maker.keys) this.makersByKey.set(key, maker);
  }

  private putPart(row: PartRow): void {
    const maker = this.makersById.get(row.makerId);
    if (!maker) throw new Error(`Part ${row.id} has no maker`);
    const edited = partFromRow(row, maker);
    const document = documentOf(edited);
    let listed = this.listedById.get(row.id);
    if (listed) {
      const { part } = listed;
      if (part.parameters) this.passives.get(passiveKey(part.parameters))?.delete(part);
      Object.assign(part, edited, { listings: part.listings });
      listed.document = document;
    } else {
      listed = { part: edited, document };
      this.listedById.set(row.id, listed);
      this.unsorted.push(listed);
    }
    if (!edited.parameters) return;
    const key = passiveKey(edited.parameters);
    this.passives.set(key, (this.passives.get(key) ?? new Set<CataloguePart>()).add(listed.part));
  }

  private putListing({ unit, partId, grade }: ListingRow): void {
    const part = this.listedPart(partId);
    if (!part) throw new Error(`Listing ${unit} has no part`);
    if (this.listingsByUnit.has(unit)) return;
    const listing = { part, grade, unit, symbol: `${unit}/${this.currency}` };
    this.listingsByUnit.set(unit, listing);
    part.listings = grade === 'A' ? [listing, ...part.listings] : [...part.listings, listing];
  }
}

function inMpnOrder({ part: left }: ListedPart, { part: right }: ListedPart): number {
  if (left.looseMpn === right.looseMpn) return left.id - right.id;
  return left.looseMpn < right.looseMpn ? -1 : 1;
}
