import { compareParameters, isDoubt, type PassiveParameters } from '@partbook/contracts';
import type { OpenWant } from './open-wants';

/** What a want asks of a part, beyond the key that found it. */
export interface Candidate {
  /** Null `keys` is a maker that nobody has stated yet, which may be any. */
  maker: { keys: string[] | null };
  parameters: PassiveParameters | null;
}

export function fitsPart({ makerKeys, requirements }: OpenWant, { maker, parameters }: Candidate): boolean {
  const isOtherMaker = makerKeys.length > 0 && maker.keys?.every((key) => !makerKeys.includes(key));
  if (isOtherMaker) return false;
  return (
    requirements === null ||
    (parameters !== null && !compareParameters(requirements, parameters).some(isDoubt))
  );
}

/** `week` is as `comparableWeek` gives it. An unknown date code meets no condition. */
export function fitsWeek({ minWeek }: OpenWant, week: number | null): boolean {
  return minWeek === null || (week !== null && week >= minWeek);
}
