import type { Message } from '@partbook/contracts';
import { headerKeys, isPlaceholder, matchName } from './fields';
import type { FieldDefinition, Fields, Mapping, NameMatch } from './fields';
import { filledCells, shareOf, shown, type Row } from './grid';

const ROWS_SAMPLED = 500;

/** How strongly each kind of evidence ties a column to a field. Lesser details add under 1. */
const EVIDENCE = { named: 5, vaguelyNamed: 4, cellsOnly: 3, namedButEmpty: 2, namedButUnlike: 1 };

interface Column {
  index: number;
  label: string;
  keys: string[];
  /** Sampled cells that hold something. */
  cells: string[];
  filledShare: number;
}

interface Candidate<Name> {
  name: Name;
  column: Column;
  evidence: keyof typeof EVIDENCE;
  score: number;
}

export interface ColumnGuess<Name extends string> {
  mapping: Mapping<Name>;
  warnings: Message[];
}

/** Gives each field its likeliest column, by header and cells together. `chosen` is taken as it is. */
export function guessColumns<Name extends string>(
  labels: string[],
  rows: Row[],
  fields: Fields<Name>,
  chosen: Partial<Mapping<Name>> = {},
): ColumnGuess<Name> {
  const columns = describeColumns(labels, rows);
  const candidates = rankCandidates(columns, fields);

  const taken = new Set(Object.values(chosen));
  const winners = new Map<Name, Candidate<Name>>();
  for (const candidate of candidates) {
    const { name, column } = candidate;
    if (chosen[name] !== undefined || winners.has(name) || taken.has(column.index)) continue;
    winners.set(name, candidate);
    taken.add(column.index);
  }

  const unused = candidates.filter(({ column }) => !taken.has(column.index));
  const warnings = [...winners.values()]
    .filter(({ name }) => fields.get(name)?.critical)
    .flatMap((winner) => doubtsAbout(winner, unused));
  const mapping = mapFields(fields, (name) => chosen[name] ?? winners.get(name)?.column.index ?? null);
  return { mapping, warnings };
}

export function mapFields<Name extends string, Value>(
  fields: Fields<Name>,
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries([...fields.keys()].map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}

function describeColumns(labels: string[], rows: Row[]): Column[] {
  // Section headings and notes stand alone in their rows, and say nothing about a column.
  const wide = rows.filter((row) => filledCells(row).length > 1);
  const sample = (wide.length >= rows.length / 3 ? wide : rows).slice(0, ROWS_SAMPLED);
  return labels.map((label, index) => {
    const cells = sample.map((row) => row.cells[index] ?? '').filter((cell) => !isPlaceholder(cell));
    return { index, label, keys: headerKeys(label), cells, filledShare: cells.length / (sample.length || 1) };
  });
}

function rankCandidates<Name extends string>(columns: Column[], fields: Fields<Name>): Candidate<Name>[] {
  const isKnown = (column: Column): boolean =>
    [...fields.values()].some((field) => matchName(column.keys, field));
  const isPlainlyNamed = (column: Column): boolean =>
    [...fields.values()].some((field) => matchName(column.keys, field)?.vague === false);
  const withoutHeader = columns.filter(isKnown).length < 2;

  const candidates: Candidate<Name>[] = [];
  for (const [name, field] of fields) {
    for (const column of columns) {
      if (column.keys.some((key) => field.neverNames?.test(key))) continue;
      const match = matchName(column.keys, field);
      const fit = field.fits ? shareOf(column.cells, field.fits) : 1;
      const cellsDecide =
        field.byCells === 'always'
          ? !isPlainlyNamed(column)
          : field.byCells && withoutHeader && !isKnown(column);
      const byCells = cellsDecide && fit >= 0.7 && !isRowCounter(column) ? 'cellsOnly' : undefined;
      const evidence = match ? evidenceOfName(match, field, column, fit) : byCells;
      if (!evidence) continue;
      const detail = match ? column.filledShare / 200 - match.rank / 10 : (fit * column.filledShare) / 2;
      candidates.push({ name, column, evidence, score: EVIDENCE[evidence] + detail });
    }
  }
  return candidates.toSorted((first, second) => second.score - first.score);
}

function evidenceOfName(
  match: NameMatch,
  field: FieldDefinition,
  column: Column,
  fit: number,
): keyof typeof EVIDENCE | undefined {
  if (match.vague) {
    if (column.cells.length === 0 || isRowCounter(column)) return undefined;
    if (fit >= 0.5 && !match.isFallback) return 'vaguelyNamed';
    const willDo = (key: string): boolean =>
      [field.lastResortNames, field.fallbackNames].some((names) => names?.test(key));
    return column.keys.some(willDo) ? 'namedButUnlike' : undefined;
  }
  if (column.cells.length === 0) return 'namedButEmpty';
  return field.byCells === 'always' && fit < 0.2 ? 'namedButUnlike' : 'named';
}

/** 1, 2, 3… numbers the rows. Only a plain header can say that it counts pieces. */
function isRowCounter({ cells, index }: Column): boolean {
  const enough = cells.length >= (index === 0 ? 2 : 4);
  return enough && cells.every((cell, at) => cell === String(at + 1));
}

function doubtsAbout<Name>(winner: Candidate<Name>, unused: Candidate<Name>[]): Message[] {
  const { column } = winner;
  if (column.label === '') return [];
  if (winner.evidence !== 'named' && winner.evidence !== 'namedButEmpty') {
    return [{ key: 'tableColumnGuessed', values: { column: shown(column.label) } }];
  }
  const rival = unused.find(
    (other) =>
      other.name === winner.name &&
      other.evidence === 'named' &&
      other.column.cells.join('\n') !== column.cells.join('\n'),
  );
  if (!rival) return [];
  return [{ key: 'tableColumnRival', values: { column: numbered(column), other: numbered(rival.column) } }];
}

/** Rival columns often share a name. */
function numbered(column: Column): string {
  return `${shown(column.label)} (${column.index + 1})`;
}
