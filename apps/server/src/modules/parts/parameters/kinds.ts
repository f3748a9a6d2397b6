import { PASSIVE_KINDS, type PassiveKind } from '@partbook/contracts';

/** Underscores and digits part words here, which they do not for `\b`. */
const anyWord = (words: string[]): RegExp => new RegExp(`(?<![a-z])(?:${words.join('|')})(?![a-z])`, 'i');

const KIND_NAMES: Record<PassiveKind, RegExp[]> = {
  RESISTOR: [anyWord(['res', 'resc', 'resistors?', 'widerstand', 'r[ée]sistance']), /电阻/],
  CAPACITOR: [anyWord(['caps?', 'capc', 'capacitors?', 'mlccs?', 'kondensator', 'condensateur']), /电容/],
  INDUCTOR: [anyWord(['ind', 'indc', 'inductors?', 'induktivität']), /电感/],
};

/** These rule a part out even beside the word "resistor" or "capacitor". */
const NOT_A_PLAIN_CHIP = [
  anyWord(['beadc?s?', 'ntc', 'ptc', 'pptc', 'thermistors?', 'varistors?', 'ldr', 'photo\\s?resistors?']),
  anyWord(['arrays?', 'networks?', 'resca[vx]\\w*', 'potentiometers?', 'trim(?:mer|pot)s?', 'variable']),
  anyWord(['tant(?:al(?:um)?)?', 'elec(?:trolytic)?', 'elko', 'polymer', 'niobium', 'alumini?um', 'mica']),
  anyWord(['(?<!non[\\s-])polar(?:i[sz]ed)?', 'c[\\s_-]?pol', 'capmp', 'cappm', 'capae', 'super\\s?cap\\w*']),
  anyWord([
    'film\\s+cap\\w*',
    'cap\\w*\\s+film',
    '(?<=\\d\\s?[nuμp]F?\\W{1,2})(?:film|ta)',
    'pps',
    'x2y',
    'coupled',
    'rtd',
    'pt1000?',
    'mk[pst]',
    'feed[\\s-]?thr\\w+',
    'common[\\s_-]?mode',
    '(?:mini)?melf',
  ]),
  anyWord(['tht', 'through[\\s_-]?hole', 'axial', 'radial', 'disc', 'dip', 'sip', 'plugin']),
  /磁珠|热敏|压敏|光敏|排阻|排容|网络|可调|电位器|钽|电解|固态|薄膜电容|超级电容|穿心|共模|插件|直插/,
  // A bead's impedance is given at a frequency.
  /(?:Ω|ohms?|\dR?)\s?(?:@|at\s|\/)\s?\d+\s?(?:M(?![a-z])|[MG]Hz)/i,
  /\d\s?(?:[Rk]|k?Ω|k?ohms?)[\s,_@/-]+100\s?MHz/i,
  /CASE[_-][A-E]\b/,
  // A thermistor's B constant, and the mains rating or safety class that a plain capacitor cannot stand in for.
  /(?<![a-z\d])[Bβ]\s?[=:]?\s?[34]\d{3}K?(?![a-z\d])/i,
  /\bX1\/?Y[12]\b|F\s[XY][12]\b|\d\s?V(?:AC|ac)\b|安规/,
];

/** These name another part, unless they only say what a passive is for, as in "LED resistor". */
const OTHER_PARTS = [
  anyWord(['(?:chip)?ledc?s?', 'diodes?', 'dioc', 'zener', 'tvs', 'esd', 'ferrites?', 'fb', 'filters?']),
  anyWord(['(?:poly)?fuses?', 'fusc', 'crystals?', 'xtal', 'osc\\w*', 'resonators?', 'antennas?']),
  /二极管|发光|保险丝|晶振|滤波器|天线/,
];

/** What a resistor or capacitor is often said to be for: "LED current limit", "crystal load". */
const PURPOSES = /\b(?:leds?|crystal|xtal|osc\w*|antenna|(?<!EMI )filter)\b|发光二极管|晶振|天线/gi;

const OTHER_FOOTPRINTS = [
  /^(?:CP|D|F|FB|RN|RV|TH)[\s_-]?(?:\d|_)/i,
  // Tantalum cases, and arrays of several chips.
  /EIA[\s_-]?(?:2012|3216|3528)|(?:2012|3216)-\d\d(?!\d)|case[\s_-]?[A-ER](?![a-z])/i,
  /^[AB][\s_-]?(?:3216|3528)|3216[\s_-]?A$|^(?:CT|TC|TAJ[A-Z]?)[\s_-]?\d|[\s_-]POL$/i,
  /^(?:YC\d{3}|CA[TY]\d\d|EXB)/i,
  /(?<![\d.])[248]\s?[x*×]\s?0\d{3}|0\d{3}\s?[x*×_-]\s?[48](?![\d.])|\dP\dR/i,
];

/** Reference designators of parts that can have a chip's size and a value. */
const OTHER_DESIGNATORS =
  /^(?:[DFQUXYZ]|LED\w*|LD|DS|ZD|TVS|FB|FL|FU|BEAD|PTC|NTC|TH|RT|RTH|RV|VR|MOV|LDR|RN|RA|RP|CN|CA|CR|CP|IC)$/;
/** Less usual ones, of beads and of electrolytic, tantalum and variable capacitors. */
const RARER_DESIGNATORS = /^(?:[BE]|BD|LB|LF|FER|EMI|EC|CE|TC|VC)$/;
const DESIGNATOR_KINDS: Record<string, PassiveKind> = { R: 'RESISTOR', C: 'CAPACITOR', L: 'INDUCTOR' };

/** The one kind that the text names in words. */
export function namedKind(text: string): PassiveKind | null {
  const named = PASSIVE_KINDS.filter((kind) => KIND_NAMES[kind].some((name) => name.test(text)));
  return named.length === 1 ? (named[0] ?? null) : null;
}

/** Whether the words describe a bead, fuse, LED, thermistor, array, tantalum, through-hole part or the like. */
export function describesLookalike(text: string): boolean {
  const plain = text.normalize('NFKC');
  const says = (pattern: RegExp): boolean => pattern.test(plain);
  return NOT_A_PLAIN_CHIP.some(says) || (OTHER_PARTS.some(says) && namedKind(text) === null);
}

/** KiCad puts the library's name first, and that may be anything. */
const footprintName = (footprint: string): string => footprint.slice(footprint.lastIndexOf(':') + 1).trim();

export function isLookalikeFootprint(footprint: string): boolean {
  const name = footprintName(footprint);
  return describesLookalike(name) || OTHER_FOOTPRINTS.some((pattern) => pattern.test(name));
}

export function footprintKind(footprint: string): PassiveKind | null {
  const letter = /^([RCL])[\s_-]?\d/i.exec(footprintName(footprint))?.[1] ?? '';
  return DESIGNATOR_KINDS[letter.toUpperCase()] ?? namedKind(footprint);
}

const designatorLetters = (designators: string): string =>
  /[A-Z]+/.exec(designators.toUpperCase())?.[0] ?? '';

export function designatorKind(designators: string): PassiveKind | null {
  return DESIGNATOR_KINDS[designatorLetters(designators)] ?? null;
}

/** On R1 or C1, the name of such a part only says what the passive is for. */
export function withoutPurposes(text: string, designators: string): string {
  const kind = designatorKind(designators);
  return kind === 'RESISTOR' || kind === 'CAPACITOR' ? text.replace(PURPOSES, ' ') : text;
}

export function isLookalikeDesignator(designators: string): boolean {
  const letters = designatorLetters(designators);
  return OTHER_DESIGNATORS.test(letters) || RARER_DESIGNATORS.test(letters);
}
