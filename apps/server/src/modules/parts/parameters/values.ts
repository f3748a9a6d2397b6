import { roundValue, type PassiveKind } from '@partbook/contracts';

const FACTORS: Record<string, number> = { p: 1e-12, n: 1e-9, u: 1e-6, m: 1e-3, k: 1e3, g: 1e9 };
const NUMBER = String.raw`\d+(?:\.\d+)?|\.\d+`;

/** One way to write a value. The prefix may stand where the decimal point would: 4k7, 0u1, R100. */
interface Notation {
  kind: PassiveKind;
  pattern: RegExp;
  /** The same characters mean something else unless the part's kind is known. */
  needsKind?: true;
}

const notation = (source: string): RegExp => new RegExp(`^${source}$`, 'i');
const plain = (prefix: string, unit: string): RegExp =>
  notation(`(?<whole>${NUMBER})(?<prefix>${prefix})${unit}`);
/** One decimal, or more after a zero, because 4N35 and 1N914 are part numbers. */
const infixed = (prefix: string, unit: string): RegExp =>
  notation(String.raw`(?<whole>\d+)(?<prefix>${prefix})(?<decimals>\d|(?<=^0.)\d{2,3})${unit}`);

/** In order of likelihood: 100n alone is a capacitor's. */
const NOTATIONS: Notation[] = [
  { kind: 'RESISTOR', pattern: plain('[kmg]?', '[ΩR]') },
  { kind: 'RESISTOR', pattern: plain('[km]', '') },
  { kind: 'RESISTOR', pattern: notation(String.raw`(?<whole>\d+)(?<prefix>[rkm])(?<decimals>\d{1,3})Ω?`) },
  { kind: 'RESISTOR', pattern: notation(String.raw`R(?<decimals>\d{2,3})Ω?`) },
  { kind: 'RESISTOR', pattern: notation(String.raw`(?<whole>\d+)E(?<decimals>\d)?`), needsKind: true },
  { kind: 'CAPACITOR', pattern: plain('[unp]', 'F?') },
  { kind: 'CAPACITOR', pattern: infixed('[unp]', 'F?') },
  { kind: 'INDUCTOR', pattern: plain('[mun]', 'H') },
  { kind: 'INDUCTOR', pattern: infixed('[mun]', 'H') },
  { kind: 'INDUCTOR', pattern: plain('[un]', ''), needsKind: true },
  { kind: 'INDUCTOR', pattern: infixed('[un]', ''), needsKind: true },
];

export interface Value {
  kind: PassiveKind;
  value: number;
}

/** Only a resistor's M depends on its case. */
function factorOf(prefix: string, kind: PassiveKind): number {
  if (kind === 'RESISTOR' && prefix === 'M') return 1e6;
  return FACTORS[prefix.toLowerCase()] ?? 1;
}

/** The sizes of shunts. */
const SHUNT_SIZES = new Set(['2010', '2512']);

/** In capitals, 10MOHM may be milliohms, and in a shunt's size it often is. */
export function mayBeMilliohms(text: string, size: string | null): boolean {
  return SHUNT_SIZES.has(size ?? '') && /\d\s?M(?:OHM|R\b)/.test(text);
}

/** Reads a word with a unit or a prefix. With a kind, a value of another kind is not read. */
export function readValue(word: string, knownKind: PassiveKind | null): Value | null {
  for (const { kind, pattern, needsKind } of NOTATIONS) {
    const applies = knownKind === null ? !needsKind : knownKind === kind;
    const groups = applies ? pattern.exec(word)?.groups : undefined;
    if (!groups) continue;
    const { whole = '0', prefix = '', decimals } = groups;
    const number = Number(decimals ? `${whole}.${decimals}` : whole);
    // Only a resistor can be zero.
    if (number === 0 && kind !== 'RESISTOR') return null;
    return { kind, value: roundValue(number * factorOf(prefix, kind)) };
  }
  return null;
}

/** Capacitors' markings: 104 is 100 nF. One that ends in 0 is left out, since 100 may be 10 pF or 100 pF. */
const CAPACITOR_MARKING = /^([1-9]\d)([1-7])[JKMZ]?$/;
/** Schematics leave out the µF of a small fraction. */
const BARE_MICROFARADS = /^0?\.[0-4]\d*$/;

/** Reads a word with no unit, by the custom of its kind. */
export function readBareValue(word: string, kind: PassiveKind): number | null {
  if (kind === 'RESISTOR') return /^(?:0|[1-9]\d*)?(?:\.\d+)?$/.test(word) && word ? Number(word) : null;
  if (kind === 'INDUCTOR') return null;
  if (BARE_MICROFARADS.test(word)) return roundValue(Number(word) * 1e-6) || null;
  const [, digits, zeros] = CAPACITOR_MARKING.exec(word) ?? [];
  return digits ? roundValue(Number(digits) * 10 ** Number(zeros) * 1e-12) : null;
}
