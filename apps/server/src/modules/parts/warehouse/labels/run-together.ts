import type { LabelFields } from './reel-label';

// A keyboard cannot type GS, so many scanners drop it: "1PLM358DRQ25009D2412". The fields are found again by trying
// every way to cut the text into identifiers and values of their shape, and taking the one that explains the most.

/** The identifiers of product labels, and their values. Lengths are generous, as makers exceed the standard's. */
const SHAPES: Record<string, RegExp> = {
  P: /^.{0,45}$/,
  '2P': /^[A-Z\d]{0,6}$/,
  '6P': /^$/,
  '30P': /^.{0,45}$/,
  '31P': /^.{1,45}$/,
  '33P': /^.{1,35}$/,
  K: /^.{0,25}$/,
  '1K': /^\d{0,12}$/,
  '4K': /^\d{1,5}$/,
  '10K': /^\d{0,12}$/,
  '11K': /^\d{0,12}$/,
  '14K': /^\d{1,5}$/,
  Q: /^\d{1,9}$/,
  '7Q': /^\d+\.\d+[A-Z]{0,2}$/,
  '13Q': /^\d{1,4}\/\d{1,4}$/,
  D: /^\d{4}(\+\d)?$/,
  '6D': /^\d{8}$/,
  '9D': /^(\d{4}(M|\+\d|\.\d\d)?|\d{6}|\d{8}|N\/T)?$/,
  '10D': /^(\d{4}M?|N\/T)?$/,
  '1T': /^.{0,40}$/,
  '31T': /^.{1,80}$/,
  '4L': /^[A-Z]{2,3}$/,
  V: /^\d{4,10}$/,
  '1V': /^[A-Z]{2}.{0,38}$/,
  '4W': /^[A-Z]{3}$/,
  E: /^[A-Z]?\d$/,
  S: /^.{4,25}$/,
  '3S': /^.{6,25}$/,
  '4S': /^.{6,25}$/,
  '5S': /^.{6,25}$/,
  '11Z': /^[A-Z]{0,12}$/,
  '12Z': /^\d{0,12}$/,
  '13Z': /^\d{0,12}$/,
  '20Z': /^\d*$/,
};
const IDENTIFIERS = ['1P', ...Object.keys(SHAPES)];
/** The fields that are read. A label has each only once. */
const WANTED = ['1P', 'Q', 'D', '9D', '10D', '1T'];
const FREE_TEXT = ['1P', 'P', '30P', '31P', '1T', '31T', '1V'];
/** These describe the order or the box, and come before the goods. */
const OPENING = ['S', '4S', '5S'];
/** No label puts these straight after its lot code, so there they are a part of it. */
const NEVER_AFTER_LOT = ['2P', '6P', 'K', '1K', '4K', '10K', '14K', '12Z', '13Z', '20Z'];
/** Real labels have about 15. The work grows with the square of this. */
const MOST_STARTS = 100;

interface Start {
  identifier: string;
  position: number;
}

interface Reading {
  /** The characters that are explained as identifiers or as a known MPN. */
  score: number;
  fields: LabelFields;
}

/** Empty unless the text names one of `mpns`. A value on which equally good readings disagree is left out. */
export function splitRunTogether(text: string, mpns: string[]): LabelFields {
  const upper = text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  const named = new Set(mpns.filter((mpn) => upper.includes(`1P${mpn}`)));
  const starts = startsIn(upper);
  if (named.size === 0 || starts.length > MOST_STARTS) return {};
  const known = new Map<string, Reading | null>();

  function readFrom(start: Start, seenBefore: string[]): Reading | null {
    const { identifier, position } = start;
    if (seenBefore.includes(identifier)) return null;
    const key = `${position} ${identifier} ${seenBefore.join()}`;
    if (!known.has(key)) known.set(key, best(readingsFrom(start, seenBefore)));
    return known.get(key) ?? null;
  }

  function readingsFrom({ identifier, position }: Start, seenBefore: string[]): (Reading | null)[] {
    const isWanted = WANTED.includes(identifier);
    const seen = isWanted ? [...seenBefore, identifier].sort() : seenBefore;
    const from = position + identifier.length;
    const nextStarts = starts.filter((next) => next.position >= from && mayFollow(identifier, next, upper));
    return [...nextStarts, null].map((next) => {
      const value = upper.slice(from, next?.position);
      if (!(identifier === '1P' ? named.has(value) : SHAPES[identifier]?.test(value))) return null;
      if (!next && !seen.includes('1P')) return null;
      const rest = next ? readFrom(next, seen) : { score: 0, fields: {} };
      if (!rest) return null;
      const score = rest.score + identifier.length + (identifier === '1P' ? value.length : 0);
      const own = isWanted ? { [identifier]: text.slice(from, next?.position) } : {};
      return { score, fields: { ...rest.fields, ...own } };
    });
  }

  const first = starts.filter(({ position }) => position === 0);
  return best(first.map((start) => readFrom(start, [])))?.fields ?? {};
}

function startsIn(text: string): Start[] {
  return IDENTIFIERS.flatMap((identifier) =>
    Array.from(text.matchAll(new RegExp(identifier, 'g')), ({ index }) => ({ identifier, position: index })),
  );
}

/** A lone letter is far likelier to belong to the text before it: BAT54K is not BAT54. */
function mayFollow(previous: string, { identifier, position }: Start, text: string): boolean {
  if (OPENING.includes(identifier)) return false;
  // Texas Instruments' second lot code. Anywhere else, the 3 ends a quantity and 1T follows it.
  if (identifier === '31T') return previous === 'D';
  if (previous === '1T' && NEVER_AFTER_LOT.includes(identifier)) return false;
  if (!FREE_TEXT.includes(previous)) return true;
  // Digi-Key puts the customer's order number, K, between the part numbers and its own, 1K and 10K.
  if (identifier === 'K') return /^K.{0,25}1K\d*10K/.test(text.slice(position));
  // An MPN may go on with these: DS1302PA is not DS130 in revision A.
  if (identifier === '2P') return /^2P[A-Z]?Q\d/.test(text.slice(position));
  return identifier === 'Q' || identifier.length > 1;
}

function best(readings: (Reading | null)[]): Reading | null {
  const possible = readings.filter((reading) => reading !== null);
  const score = Math.max(...possible.map((reading) => reading.score));
  const [first, ...rivals] = possible.filter((reading) => reading.score === score);
  if (!first) return null;
  const agreed = Object.entries(first.fields).filter(([identifier, value]) =>
    rivals.every(({ fields }) => fields[identifier] === value),
  );
  return { score, fields: Object.fromEntries(agreed) };
}
