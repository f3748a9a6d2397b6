import { labelFromFields, type LabelFields, type ReelLabel } from './reel-label';
import { splitRunTogether } from './run-together';

// ECIA EIGP 114 is an ISO/IEC 15434 message of format 06: "[)>" RS "06", then GS before each field, then RS EOT.

const [GS, RS] = ['\u001d', '\u001e'];

/** What scanners type for a control character: its name, its code, an escape, or punctuation that the user chose. */
const STAND_IN = String.raw`[<{[](?:[GR]S|0?\d\d|0x1[DE])[>}\]]|\\(?:x|u00)1[DE]|~d?0\d\d|0?0(?:29|30)|[GR]S|[^A-Z\d]{1,3}`;
/** Mouser's older labels start with ">[)>06", and a scanner may put a prefix of its own first. */
const HEADER = new RegExp(String.raw`\[\)>(${STAND_IN})?06(${STAND_IN})?`, 'i');
const TRAILER = /(?:\p{Cc}|[␞␄]|[<{[](?:RS|EOT)[>}\]]|\^[D^])+$/iu;
const FIELD = /^(\d{0,3}[A-Z])(.*)$/is;
const USUAL_FIELD = /^(?:[KPQ]|D\d{4}|\d{1,2}[DKLPQSTVWZ])/i;
/** A stand-in that a part number or a lot code can hold too. */
const ORDINARY_CHARACTER = /^[ ,./#+_-]$/;
const LETTERS_OR_DIGITS = /^[A-Z\d]+$/i;

/** Null for text that is no such label. `mpns` are the exact keys of the parts that it may name. */
export function readEciaLabel(text: string, mpns: string[]): ReelLabel | null {
  const header = HEADER.exec(text);
  if (!header) return text.includes(GS) ? labelFromFields(fieldsOf(text.split(GS))) : null;

  const [whole, recordSeparator, separator] = header;
  const body = withoutTrailer(text.slice(header.index + whole.length), recordSeparator, separator);
  if (body.includes(GS)) return labelFromFields(fieldsOf(body.replaceAll(RS, GS).split(GS)));
  if (separator) return labelFromFields(fieldsOf(split(body, separator)));
  return { ...labelFromFields(splitRunTogether(body, mpns)), isInferred: true };
}

function withoutTrailer(body: string, recordSeparator?: string, separator?: string): string {
  const end = recordSeparator && recordSeparator !== separator ? body.lastIndexOf(recordSeparator) : -1;
  // Only the stand-in for EOT, which is no longer than the one for RS but by a letter, can follow the last RS.
  const isAtEnd = end >= 0 && body.length - end <= 2 * (recordSeparator?.length ?? 0) + 1;
  return (isAtEnd ? body.slice(0, end) : body).replace(TRAILER, '');
}

function split(body: string, separator: string): string[] {
  // The date code 2029 holds a 029 that no identifier follows.
  if (LETTERS_OR_DIGITS.test(separator))
    return body.split(new RegExp(String.raw`${separator}(?=\d{0,2}[A-Z])`, 'i'));
  const pieces = body.split(separator).filter((piece) => piece !== '');
  if (!ORDINARY_CHARACTER.test(separator)) return pieces;
  const fields: string[] = [];
  for (const piece of pieces) {
    const mayGoOn = fields.length > 0 && !/^Q/i.test(fields.at(-1) ?? '');
    const isRestOfValue = mayGoOn && !USUAL_FIELD.test(piece);
    fields.push(isRestOfValue ? `${fields.pop()}${separator}${piece}` : piece);
  }
  return fields;
}

function fieldsOf(pieces: string[]): LabelFields {
  const fields: LabelFields = {};
  for (const piece of pieces) {
    const [, identifier, value] = FIELD.exec(piece.replace(TRAILER, '')) ?? [];
    if (identifier) fields[identifier.toUpperCase()] ??= value;
  }
  return fields;
}
