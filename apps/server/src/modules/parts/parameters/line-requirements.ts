import type { ChipSize, PassiveKind, PassiveParameters } from '@partbook/contracts';
import {
  describesLookalike,
  designatorKind,
  footprintKind,
  isLookalikeDesignator,
  isLookalikeFootprint,
  namedKind,
  withoutPurposes,
} from './kinds';
import { isMadeInSize, readSize } from './sizes';
import { readStatedValue } from './stated-value';
import { agreed, fillGaps, readTerms, toParameters } from './terms';
import { mayBeMilliohms } from './values';

interface LineCells {
  designators?: string | null;
  value?: string | null;
  package?: string | null;
  description?: string | null;
}

export type Requirements = PassiveParameters & { value: number; size: ChipSize };

/** The designator is trusted most, because designers put a capacitor on a resistor's footprint. */
function kindOf(
  designators: string,
  value: string,
  footprint: string,
  description: string,
): PassiveKind | null {
  const stated = designatorKind(designators) ?? namedKind(value) ?? namedKind(description);
  if (stated) return stated;
  const byFootprint = footprintKind(footprint);
  if (byFootprint && agreed(readTerms(value, byFootprint).terms, 'kind')) return byFootprint;
  const byValue = agreed(readTerms(value || description, null).terms, 'kind');
  // Ohms on an inductor's footprint are a bead's.
  return byFootprint === 'INDUCTOR' && byValue === 'RESISTOR' ? null : (byValue ?? byFootprint);
}

/** What a BOM line asks for. Null unless it is a chip passive with a value and a size. */
export function readRequirements(line: LineCells): Requirements | null {
  const [designators, valueCell] = [line.designators ?? '', line.value ?? ''];
  const [footprint, description] = [line.package ?? '', line.description ?? ''];
  const isLookalike =
    isLookalikeDesignator(designators) ||
    isLookalikeFootprint(footprint) ||
    [valueCell, description].some((text) => describesLookalike(withoutPurposes(text, designators)));
  const kind = isLookalike ? null : kindOf(designators, valueCell, footprint, description);
  if (kind === null) return null;

  const stated = readStatedValue(valueCell, kind);
  const described = toParameters(readTerms(description, kind).terms, kind);
  // A description is often left over from the library part that was copied, so it counts only if its value agrees.
  const isStale = stated.value !== null && described.value !== null && stated.value !== described.value;
  const asked = isStale ? stated : fillGaps(stated, described);

  // A footprint that names no chip, such as a can's, rules out any size that the other cells give.
  const size = /\d/.test(footprint) ? readSize(footprint) : asked.size;
  if (asked.value === null || size === null || !isMadeInSize(kind, size)) return null;
  if (kind === 'RESISTOR' && mayBeMilliohms(stated.value === null ? description : valueCell, size))
    return null;
  return { ...asked, value: asked.value, size };
}
