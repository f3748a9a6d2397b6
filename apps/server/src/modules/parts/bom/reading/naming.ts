import { LIMITS, type BomAlternate, type BomField, type BomLine, type BomOptions } from '@partbook/contracts';
import { headerKeys, isPlaceholder, matchName } from '../../../../platform/tables/fields';
import { shown } from '../../../../platform/tables/grid';
import type { TableColumns } from '../../../../platform/tables/read-table';
import { mpnField, SYMBOL_NAMES } from '../../part-lists/part-fields';
import { looksLikePartNumber, looksLikeValue } from '../../part-lists/part-numbers';
import { alternateColumns, alternatesIn, type AlternateColumn } from './alternates';
import type { Entry } from './entries';
import { isNotFittedMark } from './fitting';
import type { BomRow } from './part-rows';

/** Eagle's name for a symbol. */
const DEVICE = 'device';

/** What a line says of the part that it asks for. */
export type Naming = Pick<
  BomLine,
  | 'mpn'
  | 'manufacturer'
  | 'distributorCode'
  | 'value'
  | 'description'
  | 'package'
  | 'symbolName'
  | 'alternates'
>;

/** What a table's header, and the user's corrections of it, mean for each of its rows. */
export interface NamingRules {
  alternates: AlternateColumn[];
  /** Columns that may give a row its MPN when the MPN's own column does not. */
  peers: AlternateColumn[];
  /** Under a header such as "Part", values stand among the part numbers. */
  mpnMayBeValue: boolean;
  /** Columns that name a library symbol, which is often named after its part. */
  symbols: number[];
}

export function namingRules(columns: TableColumns<BomField>, chosen: BomOptions['mapping']): NamingRules {
  const alternates = chosen?.alternates === null ? [] : alternateColumns(columns);
  const isGuessed = chosen?.mpn === undefined;
  const match = matchName(headerKeys(columns.labels[columns.mapping.mpn ?? -1] ?? ''), mpnField);
  return {
    alternates,
    peers: alternates.filter(({ isPeer }) => isPeer && isGuessed),
    mpnMayBeValue: isGuessed && match?.vague !== false,
    symbols: columns.labels.flatMap((label, column) =>
      headerKeys(label).some((key) => key === DEVICE || SYMBOL_NAMES.test(key)) ? column : [],
    ),
  };
}

export function readNaming({ row, secondSources }: Entry, rules: NamingRules): Naming {
  const { values } = row;
  const own = sourceOf(row);
  const isValue = rules.mpnMayBeValue && looksLikeValue(values.mpn);
  const [peer] = isPlaceholder(values.mpn) ? alternatesIn(row, rules.peers) : [];
  const mpn = isValue ? null : (own.mpn ?? peer?.mpn ?? property(values.description, 'part #'));

  const offered = [
    ...alternatesIn(row, rules.alternates),
    ...secondSources.flatMap((source) => [sourceOf(source), ...alternatesIn(source, rules.alternates)]),
  ];
  const alternates = distinct(offered.filter((other) => other.mpn === null || other.mpn !== mpn));
  const symbolName = rules.symbols.map((column) => row.cells[column] ?? '').find(looksLikePartNumber);
  return {
    mpn,
    manufacturer: peer?.manufacturer ?? own.manufacturer,
    distributorCode: own.distributorCode,
    value: text(values.value) ?? (isValue ? text(values.mpn) : null),
    description: text(values.description),
    package: text(values.package) ?? property(values.description, 'package'),
    symbolName: mpn === null ? symbolName : undefined,
    alternates: alternates.length > 0 ? alternates.slice(0, LIMITS.lineAlternates) : undefined,
  };
}

function sourceOf({ values }: BomRow): BomAlternate {
  return {
    mpn: identifier(values.mpn),
    manufacturer: identifier(values.manufacturer),
    // Libraries fill this column with words such as "none yet", where a code has a digit or a hyphen.
    distributorCode: /[\d-]/.test(values.distributorCode) ? identifier(values.distributorCode) : null,
  };
}

function distinct(alternates: BomAlternate[]): BomAlternate[] {
  const byName = new Map<string, BomAlternate>();
  for (const alternate of alternates) {
    const name = alternate.mpn ?? alternate.distributorCode;
    if (name !== null && !byName.has(name)) byName.set(name, alternate);
  }
  return [...byName.values()];
}

/** Fritzing lists a part's properties in one cell: "package 0805 [SMD]; part # BAT54". */
function property(description: string, name: string): string | null {
  const found = description.split('; ').find((phrase) => phrase.startsWith(`${name} `));
  return found ? text(found.slice(name.length + 1)) : null;
}

export function text(cell: string, maxCharacters?: number): string | null {
  return isPlaceholder(cell) ? null : shown(cell, maxCharacters);
}

function identifier(cell: string): string | null {
  return isNotFittedMark(cell) ? null : text(cell);
}
