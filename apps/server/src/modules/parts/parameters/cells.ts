// Each reads one parameter from an imported column or an operator's input, where a unit may be left out.
import { PASSIVE_KINDS, type ChipSize, type PassiveKind } from '@partbook/contracts';
import { describesLookalike, namedKind } from './kinds';
import { readSize } from './sizes';
import { agreed, readTerms, withBareValue } from './terms';
import type { Value } from './values';

function readRating(
  text: string,
  rating: 'tolerance' | 'voltage' | 'power' | 'current',
  unit: string,
): number | null {
  const withUnit = /\d$/.test(text.trim()) && !/[a-z]/i.test(text) ? text.trim() + unit : text;
  return agreed(readTerms(withUnit, null).terms, rating);
}

export function readKindCell(text: string): PassiveKind | null {
  const byInitial = PASSIVE_KINDS['RCL'.split('').indexOf(text.trim().toUpperCase())];
  return byInitial ?? (describesLookalike(text) ? null : namedKind(text));
}

export function readValueCell(text: string, knownKind: PassiveKind | null): Value | null {
  const reading = readTerms(text, knownKind);
  const { terms } = knownKind ? withBareValue(reading, knownKind) : reading;
  const kind = agreed(terms, 'kind');
  const value = agreed(terms, 'value');
  return kind === null || value === null ? null : { kind, value };
}

export const readSizeCell = (text: string): ChipSize | null => readSize(text);
export const readToleranceCell = (text: string): number | null => readRating(text, 'tolerance', '%');
export const readVoltageCell = (text: string): number | null => readRating(text, 'voltage', 'V');
export const readPowerCell = (text: string): number | null => readRating(text, 'power', 'W');
export const readCurrentCell = (text: string): number | null => readRating(text, 'current', 'A');
export const readDielectricCell = (text: string): string | null =>
  agreed(readTerms(text, null).terms, 'dielectric');
