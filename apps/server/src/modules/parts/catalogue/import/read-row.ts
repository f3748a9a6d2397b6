import {
  CATALOGUE_PARAMETER_FIELDS,
  LIMITS,
  makerFieldsSchema,
  partDetailsSchema,
  partFieldsSchema,
  validate,
  type CatalogueField,
  type CatalogueParameterField,
  type Message,
  type PartDetails,
  type PartFields,
} from '@partbook/contracts';
import { headerKey, isPlaceholder } from '../../../../platform/tables/fields';
import { cleanCell, shown } from '../../../../platform/tables/grid';
import type { TableColumns, TableRow } from '../../../../platform/tables/read-table';
import { partNumberWarnings } from '../../part-lists/part-numbers';
import { readQuantity } from '../../part-lists/quantity';
import {
  attributesOf,
  parseObject,
  readAttributes,
  readLifecycle,
  readMoistureLevel,
  readPhotoAddress,
  readRohs,
} from './detail-cells';
import { JLCPARTS_EXTRAS, jlcpartsPhoto, withLcscPrefix } from './jlcparts';
import type { FaultyRow } from './report';

type Row = TableRow<CatalogueField>;
type Attribute = PartDetails['attributes'][number];

export interface ParameterCell extends Attribute {
  field: CatalogueParameterField;
}

/** What its parameter cells mean depends on the kind of part, which only the catalogue may know. */
export interface ReadRow {
  row: number;
  part: PartFields & { manufacturerZh: string };
  parameterCells: ParameterCell[];
}

const importedPartSchema = partFieldsSchema.extend({ manufacturerZh: makerFieldsSchema.shape.nameZh });
const { genreZh, genreEn, descriptionEn, attributes: attributesSchema } = partDetailsSchema.shape;
const attributeShape = attributesSchema.element.shape;

const ATTRIBUTE_COLUMN = /^(?:attr|attribute|属性)\s*[:：]\s*(.+)$/i;

export function faultOf(row: Row, field: string | null, message: Message): FaultyRow {
  const column = field === null ? null : labelOf(row, field) || null;
  return { row: row.number, mpn: shown(row.values.mpn, 80), field, column, message };
}

/** A doubtful row is left out and named, since the catalogue decides what is bought. */
export function readRow(row: Row, separator: string | null): ReadRow | FaultyRow {
  const [doubt] = partNumberWarnings(row.values.mpn);
  if (doubt) return faultOf(row, null, doubt);

  const read = validate(importedPartSchema, Object.assign(basicsOf(row, separator), detailsOf(row)));
  if (!read.ok) {
    const [field = null, message = { key: 'VALIDATION' }] = Object.entries(read.fields)[0] ?? [];
    return faultOf(row, field, message);
  }
  const parameterCells = CATALOGUE_PARAMETER_FIELDS.flatMap((field) => {
    const value = cellOf(row, field);
    return value === undefined ? [] : { field, name: labelOf(row, field) || field, value };
  });
  return { row: row.number, part: read.value, parameterCells };
}

/** An empty cell gives no field, so that it leaves what the catalogue knows alone. */
function cellOf({ values }: Row, name: CatalogueField): string | undefined {
  const cell = values[name];
  return cell === '' || isPlaceholder(cell) ? undefined : cell.replace(/\s{2,}|\n/g, ' ');
}

/** `field` may be the schema's name for it, such as "genreEn" or "distributorCodes.0". */
function labelOf({ columns }: Row, field: string): string {
  const mapping: Record<string, number | null | undefined> = columns.mapping;
  return columns.labels[mapping[field] ?? mapping[field.replace(/(En|Zh|\..*)$/, '')] ?? -1] ?? '';
}

/** Prose that is too long is cut, since that cannot make the part another. */
function shortened(
  text: string | undefined,
  { maxLength }: { maxLength: number | null },
): string | undefined {
  return text && shown(text, maxLength ?? Infinity);
}

function byScript(text: string | undefined): { zh?: string; en?: string } {
  return /\p{sc=Han}/u.test(text ?? '') ? { zh: text } : { en: text };
}

function basicsOf(row: Row, separator: string | null): Record<string, unknown> {
  const [genre, description] = [byScript(cellOf(row, 'genre')), byScript(cellOf(row, 'description'))];
  const packSize = cellOf(row, 'packSize');
  const pack = packSize === undefined ? undefined : readQuantity(packSize, separator);
  return {
    mpn: cellOf(row, 'mpn'),
    manufacturer: cellOf(row, 'manufacturer'),
    manufacturerZh: cellOf(row, 'manufacturerZh') ?? '',
    genreZh: shortened(cellOf(row, 'genreZh') ?? genre.zh, genreZh),
    genreEn: shortened(genre.en, genreEn),
    descriptionZh: shortened(cellOf(row, 'descriptionZh') ?? description.zh, descriptionEn),
    descriptionEn: shortened(description.en, descriptionEn),
    package: cellOf(row, 'package'),
    datasheet: cellOf(row, 'datasheet'),
    // What is not plainly a count goes on as text, for the schema to refuse.
    packSize: pack?.warnings.length === 0 ? pack.pieces : packSize,
    distributorCodes: cellOf(row, 'distributorCodes')
      ?.split(/\s*[;；]\s*|[,，]? |[,，](?=C\d)/)
      .filter(Boolean)
      .map((code) => withLcscPrefix(code, labelOf(row, 'distributorCodes'))),
  };
}

/** A cell that cannot be read, such as an MSL of "Vendor undefined", is kept as an attribute. */
function detailsOf(row: Row): Partial<PartDetails> {
  const attributes: Attribute[] = [];
  function read<Value>(
    field: CatalogueField,
    reader: (cell: string) => Value | undefined,
  ): Value | undefined {
    if (cellOf(row, field) === undefined) return undefined;
    const value = reader(row.values[field]);
    if (value === undefined)
      attributes.push({ name: labelOf(row, field) || field, value: row.values[field] });
    return value;
  }

  let rohs = read('rohs', readRohs);
  const [msl, lifecycle] = [read('msl', readMoistureLevel), read('lifecycle', readLifecycle)];
  let photo = read('photo', readPhotoAddress);
  const listed = read('attributes', readAttributes) ?? [];
  const { single, extras } = otherColumnsOf(row.columns);
  attributes.push(...listed, ...single.map(({ name, at }) => ({ name, value: row.cells[at] ?? '' })));
  for (const at of extras) {
    const extra = parseObject(row.cells[at] || '{}');
    attributes.push(...attributesOf(extra?.attributes));
    if (typeof extra?.rohs === 'boolean') rohs ??= extra.rohs;
    photo ??= readPhotoAddress(jlcpartsPhoto(extra?.images));
  }
  return { rohs, msl, lifecycle, photo, attributes: storable(attributes) };
}

/** One value for each name, within the limits. Undefined if there is none. */
export function storable(attributes: Attribute[]): Attribute[] | undefined {
  const values = new Map<string, string>();
  for (const attribute of attributes) {
    const name = shortened(cleanCell(attribute.name), attributeShape.name);
    const value = shortened(cleanCell(attribute.value), attributeShape.value);
    // "None" is an answer, as in "Polarity: None", while a dash is not.
    if (name && value && /[\p{L}\p{N}]/u.test(value)) values.set(name, value);
  }
  if (values.size === 0) return undefined;
  return Array.from(values, ([name, value]) => ({ name, value })).slice(0, LIMITS.partAttributes);
}

interface OtherColumns {
  /** Each holds one attribute, and is headed like "Attribute: Colour". */
  single: { name: string; at: number }[];
  extras: number[];
}

const otherColumns = new WeakMap<TableColumns<CatalogueField>, OtherColumns>();

function otherColumnsOf(columns: TableColumns<CatalogueField>): OtherColumns {
  const known = otherColumns.get(columns);
  if (known) return known;
  const found: OtherColumns = { single: [], extras: [] };
  for (const [at, label] of columns.labels.entries()) {
    const name = ATTRIBUTE_COLUMN.exec(label)?.[1];
    if (name) found.single.push({ name, at });
    else if (JLCPARTS_EXTRAS.includes(headerKey(label))) found.extras.push(at);
  }
  otherColumns.set(columns, found);
  return found;
}
