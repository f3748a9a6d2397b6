import { dielectricIsNoWorse } from './part-values';
import type { PassiveKind, PassiveParameters } from './schemas/parameters';
import type { Difference } from './schemas/suggestion';

const IDENTITY = ['kind', 'value', 'size'] as const;
const RATINGS = ['voltage', 'power', 'current', 'tolerance', 'dielectric'] as const;
type Rating = (typeof RATINGS)[number];

/** The ratings that a designer would want to be told of, where a line leaves them open. */
const WORTH_TELLING: Record<PassiveKind, Rating[]> = {
  RESISTOR: ['power', 'tolerance'],
  CAPACITOR: ['voltage', 'dielectric'],
  INDUCTOR: ['current', 'tolerance'],
};

function isNoWorse(rating: Rating, offered: number | string, asked: number | string): boolean {
  if (rating === 'dielectric') return dielectricIsNoWorse(String(offered), String(asked));
  return rating === 'tolerance' ? offered <= asked : offered >= asked;
}

function verdictOn(
  rating: Rating,
  asked: PassiveParameters,
  offered: PassiveParameters,
): Difference['verdict'] | null {
  // A share of nothing is nothing, whatever a jumper's part number says.
  if (rating === 'tolerance' && asked.value === 0) return null;
  const [wanted, given] = [asked[rating], offered[rating]];
  if (wanted === null) return WORTH_TELLING[asked.kind].includes(rating) ? 'ASSUMED' : null;
  if (given === null) return 'UNKNOWN';
  if (given === wanted) return null;
  return isNoWorse(rating, given, wanted) ? 'BETTER' : 'WORSE';
}

/** Every way in which a part is not just what was asked for. */
export function compareParameters(asked: PassiveParameters, offered: PassiveParameters): Difference[] {
  if (asked.kind !== offered.kind) return [{ parameter: 'kind', verdict: 'DIFFERENT' }];
  const ofIdentity = IDENTITY.flatMap((parameter): Difference[] => {
    if (asked[parameter] === null || asked[parameter] === offered[parameter]) return [];
    return [{ parameter, verdict: offered[parameter] === null ? 'UNKNOWN' : 'DIFFERENT' }];
  });
  const ofRatings = RATINGS.flatMap((parameter) => {
    const verdict = verdictOn(parameter, asked, offered);
    return verdict ? [{ parameter, verdict }] : [];
  });
  return [...ofIdentity, ...ofRatings];
}

/** The part is known not to be what was asked for. */
export function isMismatch({ verdict }: Difference): boolean {
  return verdict === 'DIFFERENT' || verdict === 'WORSE';
}

/** The part is not known to be what was asked for. */
export function isDoubt(difference: Difference): boolean {
  return isMismatch(difference) || difference.verdict === 'UNKNOWN';
}

/** `asked`, with each rating raised to the other's where that is stricter. */
export function withStricterRatings(asked: PassiveParameters, other: PassiveParameters): PassiveParameters {
  function stricter<Name extends Rating>(rating: Name): PassiveParameters[Name] {
    const [own, others] = [asked[rating], other[rating]];
    const isOwnKept = others === null || (own !== null && isNoWorse(rating, own, others));
    return (isOwnKept ? asked : other)[rating];
  }
  return {
    ...asked,
    voltage: stricter('voltage'),
    power: stricter('power'),
    current: stricter('current'),
    tolerance: stricter('tolerance'),
    dielectric: stricter('dielectric'),
  };
}
