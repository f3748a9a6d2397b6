import { asChipSize } from './sizes';

const SPELLINGS: [RegExp, string][] = [
  [/μ/g, 'u'],
  [/(?<=\d\s?)meg(?:a|(?=ohm|Ω|\b))/gi, 'M'],
  [/(?<=\d\s?)kilo?[\s-]?(?=ohm|Ω)/gi, 'k'],
  [/(?<=\d\s?)milli[\s-]?(?=ohm|Ω)/gi, 'm'],
  // Cyrillic prefixes and units.
  [/(?<=\d\s?)мкФ?(?!\p{L})/giu, 'uF'],
  [/(?<=\d\s?)нФ/gi, 'nF'],
  [/(?<=\d\s?)пФ/gi, 'pF'],
  [/(?<=\d\s?)к(?=Ом|$)/gi, 'k'],
  [/(?<=\d\s?)М(?=[Оо]м)/g, 'M'],
  [/(?<=\d\s?)м(?=[Оо]м)/g, 'm'],
  [/(?<=[\dkMm]\s?)Ом/gi, 'Ω'],
  [/(?<=\d\s?)В(?!\p{L})/gu, 'V'],
  [/ohms?(?![a-z])|欧姆|(?<=[\dkKmM千万兆毫]\s?)欧|ω/gi, 'Ω'],
  [/(?<=\d\s?)千(?!\p{Script=Han})/gu, 'k'],
  [/(?<![\d.])(\d+)万(?=Ω)/g, '$10k'],
  [/(?<=\d\s?)兆(?!\p{Script=Han})/gu, 'M'],
  [/毫(?=[Ω亨安瓦])/g, 'm'],
  [/微(?=[法亨])/g, 'u'],
  [/纳(?=[法亨])/g, 'n'],
  [/皮(?=法)/g, 'p'],
  [/(?<=[unp])法拉?/g, 'F'],
  [/(?<=[mun])亨利?/g, 'H'],
  [/(?<=\d\s?)(?:伏特?|(?:volts?|WV(?:DC)?)(?![a-z]))/gi, 'V'],
  [/(?<=[\dm]\s?)(?:瓦特?|watts?(?![a-z]))/gi, 'W'],
  [/(?<=[\dm]\s?)安培?/g, 'A'],
  // As the letter Z in a part number.
  [/\+80%?\s?[/~,]?\s?-20%|-20%?\s?[/~,]?\s?\+80%/g, ' 80%'],
  [/\+\/?-\s?|±\s/g, '±'],
  [/⁄/g, '/'],
  // 1,000pF and 1 000 pF group their thousands, and 4,7k has a decimal comma.
  [/(?<![\w,.])([1-9]\d{0,2}),(\d\d0)(?=\s?(?:pF|Ω)|$)/gi, '$1$2'],
  [/^([1-9]\d?) (\d00)(?=\s?(?:pF|Ω))/i, '$1$2'],
  [/^(\d+) ([kR]) (\d)$/i, '$1$2$3'],
  [/(?<![\w,.])(0|[1-9]\d{0,2}),(\d{1,3})(?=\s?[kmunprΩ%VW]|$)/gi, '$1.$2'],
];

/** A spreadsheet writes 1e3 as 1.00E+03. */
const SCIENTIFIC = /(?<![\w.])\d\.\d+E\+\d\d(?!\w)/gi;
const NUMBER_THEN_UNIT =
  /(?<![a-z\d.])([\d.]+)\s+((?:[kmunp]\s?)?(?:Ω|[FHWA]|V(?:DC)?)|[kmunpr%])(?![a-z\d])/gi;
const PREFIX_THEN_OHM = /(\d[km]\d*)\s+Ω/gi;
/** A slash parts two ratings, except in a fraction of a watt. Chinese needs no space before or after a figure. */
const WORD = /(?<![\d.])[1-3]\/\d{1,2}W|±?(?:(?!\p{Script=Han})[\p{L}\d.%@])+万?|\p{Script=Han}+/giu;

/** The words of a text, with each unit in one spelling and joined to its number. */
export function splitWords(text: string): string[] {
  const spelled = SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), text.normalize('NFKC'));
  const joined = spelled
    .replace(SCIENTIFIC, (number: string) => String(Number(number)))
    .replace(NUMBER_THEN_UNIT, (whole: string, number: string, unit: string) =>
      asChipSize(number) && unit !== 'Ω' ? whole : number + unit.replace(/\s/, ''),
    )
    .replace(PREFIX_THEN_OHM, '$1Ω');
  return joined.match(WORD) ?? [];
}
