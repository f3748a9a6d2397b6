import {
  CATALOGUE_PARAMETER_FIELDS,
  type CatalogueParameterField,
  type PassiveKind,
  type PassiveParameters,
} from '@partbook/contracts';
import { memoize } from '../../../../platform/memoize';
import { headerKeys, matchName } from '../../../../platform/tables/fields';
import { shown } from '../../../../platform/tables/grid';
import {
  readCurrentCell,
  readDielectricCell,
  readKindCell,
  readPowerCell,
  readSizeCell,
  readToleranceCell,
  readValueCell,
  readVoltageCell,
} from '../../parameters/cells';
import { describesLookalike, isLookalikeFootprint } from '../../parameters/kinds';
import { inferParameters } from '../../parameters/part-parameters';
import type { IncomingPart } from '../merge-parts';
import type { CataloguePart } from '../part-index';
import { catalogueFields } from './catalogue-fields';
import { storable, type ParameterCell, type ReadRow } from './read-row';
import type { FaultyRow } from './report';

const VALUE_FIELDS = { RESISTOR: 'resistance', CAPACITOR: 'capacitance', INDUCTOR: 'inductance' } as const;

/** A unit in the header, as in "Capacitance (nF)", belongs to a cell that is only a number. */
function withUnit({ name, value }: ParameterCell): string {
  const unit = /[([（]\s*([pnuµμmkM]?(?:[FHVWA%Ω]|[Oo]hms?))\s*[)\]）]$/.exec(name)?.[1];
  return unit && /^[\d.,/]+$/.test(value) ? value + unit : value;
}

/** Undefined where the cell says nothing about this kind of part, and null where it cannot be read. */
function readCell(cell: ParameterCell, kind: PassiveKind): Partial<PassiveParameters> | null | undefined {
  const text = withUnit(cell);
  const given = <Name extends keyof PassiveParameters>(
    name: Name,
    value: PassiveParameters[Name] | null,
  ): Partial<PassiveParameters> | undefined => (value === null ? undefined : { [name]: value });
  switch (cell.field) {
    case 'kind':
      return given('kind', readKindCell(text));
    case 'size':
      return given('size', readSizeCell(text));
    case 'tolerance':
      return given('tolerance', readToleranceCell(text));
    case 'voltage':
      return given('voltage', readVoltageCell(text));
    case 'power':
      return given('power', readPowerCell(text));
    case 'current':
      return given('current', readCurrentCell(text));
    case 'dielectric':
      return kind === 'CAPACITOR' ? given('dielectric', readDielectricCell(text)) : undefined;
    default: {
      // An inductor's resistance is not its value.
      if (cell.field !== 'value' && cell.field !== VALUE_FIELDS[kind]) return undefined;
      const read = readValueCell(text, kind);
      return read?.kind === kind ? { value: read.value } : null;
    }
  }
}

/** The parameter that an attribute stands for, as jlcparts' "Voltage Rated" does. */
const fieldNamed = memoize((name): CatalogueParameterField | null => {
  const keys = headerKeys(name);
  const isNamed = (field: CatalogueParameterField): boolean =>
    matchName(keys, catalogueFields.get(field) ?? { names: [] }) !== undefined;
  return CATALOGUE_PARAMETER_FIELDS.find(isNamed) ?? null;
});

function parameterAttributes({ part }: ReadRow): ParameterCell[] {
  return (part.attributes ?? []).flatMap((attribute) => {
    const field = fieldNamed(attribute.name);
    return field ? { ...attribute, field } : [];
  });
}

export function hasParameters(row: ReadRow): boolean {
  return row.parameterCells.length > 0 || parameterAttributes(row).length > 0;
}

/** A capacitance alone does not make a chip passive: an electrolytic capacitor has one too. */
function kindOf(
  { part }: ReadRow,
  cells: ParameterCell[],
  stored: CataloguePart | undefined,
): PassiveKind | null {
  const named = cells.find(({ field }) => field === 'kind');
  const texts = (name: 'genreEn' | 'genreZh' | 'descriptionEn' | 'descriptionZh'): string =>
    part[name] ?? stored?.[name] ?? '';
  const values = cells.filter(({ field }) => ['value', ...Object.values(VALUE_FIELDS)].includes(field));
  const footprint =
    cells.find(({ field }) => field === 'size')?.value ?? part.package ?? stored?.package ?? '';
  const genres = [texts('genreEn'), texts('genreZh')];
  const descriptions = [texts('descriptionEn'), texts('descriptionZh'), ...values.map(withUnit)];
  const inferred = inferParameters({ mpn: part.mpn, package: footprint, genres, descriptions });
  // A column says "Capacitor" of a tantalum one too.
  const isLookalike =
    describesLookalike([...genres, ...descriptions].join(' ; ')) || isLookalikeFootprint(footprint);
  if (named) return isLookalike && !inferred ? null : readKindCell(named.value);
  return inferred?.kind ?? stored?.parameters?.kind ?? null;
}

/** A chip passive's cells become its parameters. Those that cannot, and any other part's, become attributes. */
export function withParameters(row: ReadRow, stored: CataloguePart | undefined): IncomingPart | FaultyRow {
  const { part, parameterCells } = row;
  const fromAttributes = parameterAttributes(row);
  const kind = kindOf(row, [...parameterCells, ...fromAttributes], stored);
  if (kind === null)
    return { ...part, attributes: storable([...parameterCells, ...(part.attributes ?? [])]) };

  const importedParameters: Partial<PassiveParameters> = { kind };
  const usedNames = new Set<string>();
  // Columns come last, so that they win.
  for (const cell of [...fromAttributes, ...parameterCells]) {
    const read = readCell(cell, kind);
    if (read === null && parameterCells.includes(cell)) {
      const message = { key: 'catalogueCellUnreadable', values: { cell: shown(cell.value) } } as const;
      return { row: row.row, mpn: part.mpn, field: cell.field, column: cell.name, message };
    }
    if (read) usedNames.add(cell.name);
    Object.assign(importedParameters, read);
  }
  const others = [...parameterCells, ...(part.attributes ?? [])].filter(({ name }) => !usedNames.has(name));
  return { ...part, importedParameters, attributes: storable(others) };
}
