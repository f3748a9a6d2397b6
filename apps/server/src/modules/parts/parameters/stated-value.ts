import {
  dielectricIsNoWorse,
  withStricterRatings,
  type PassiveKind,
  type PassiveParameters,
} from '@partbook/contracts';
import { readTerms, toParameters, withBareValue } from './terms';

const LETTER_TOLERANCES: Record<string, string> = { F: '1%', J: '5%', K: '10%', M: '20%' };

/** A capital after the value, as in 10KF, 22pF J and 104K. */
const TOLERANCE_LETTERS: Record<PassiveKind, RegExp> = {
  RESISTOR: /(?<=\d[RKkMΩ]\d*)[\s/_-]?([FJ])(?![A-Za-z\d])/,
  CAPACITOR: /(?<=\d[pnuµμPNU]F|^\d{3})[\s/_-]?([JKM])(?![A-Za-z\d])/,
  INDUCTOR: /(?<=\d[nuµμNU]H)[\s/_-]?([JKM])(?![A-Za-z\d])/,
};

/** What a BOM line's value cell asks for. Of two figures for one rating, the stricter is safe whatever was meant. */
export function readStatedValue(cell: string, kind: PassiveKind): PassiveParameters {
  const spelled = cell.replace(
    TOLERANCE_LETTERS[kind],
    (_whole, letter: string) => ` ${LETTER_TOLERANCES[letter]}`,
  );
  const { terms } = withBareValue(readTerms(spelled, kind), kind);
  const whole = toParameters(terms, kind);
  const ratings = terms.map((term) => toParameters([term], kind));
  const strictest = ratings.reduce((sofar, rating) => withStricterRatings(sofar, rating), whole);

  // "X5R/X7R" allows either.
  const dielectrics = ratings.flatMap(({ dielectric }) => dielectric ?? []);
  const least = dielectrics.find((each) => dielectrics.every((other) => dielectricIsNoWorse(other, each)));
  return {
    ...strictest,
    tolerance: whole.value === 0 ? null : strictest.tolerance,
    dielectric: least ?? strictest.dielectric,
  };
}
