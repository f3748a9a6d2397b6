import { createHash } from 'node:crypto';
import { exactKey, type Demand, type PassiveParameters } from '@partbook/contracts';
import { makerKey } from '../../catalogue/keys';
import { readRequirements } from '../../parameters/line-requirements';
import { looksLikeValue } from '../../part-lists/part-numbers';

const KEY_CHARACTERS = 16;

/** A figure with its unit, or a dielectric. Any other word of a value may ask for something that is not read. */
const PLAIN_WORD =
  /^([±+]?[\d.]+[\p{L}%]{0,4}\d*|R\d+|[XYZ]\d[A-Z]|[CN][0OP][G0O]|[pnuµμmk]?([FHΩ]|ohms?)?)$/iu;

/** What a line asks for, as far as that can be told without the catalogue. */
export interface Reading {
  line: Demand;
  /** The chip passive that its value, package and description state. */
  stated: PassiveParameters | null;
  /** Equal for lines that ask for the same thing. Null if the line says too little to tell. */
  choiceKey: string | null;
}

export function readLine(given: Demand): Reading {
  const line = { ...given, description: given.description || given.note };
  // Some files keep values in their part number column.
  if (line.mpn && !line.value && looksLikeValue(line.mpn)) line.value = line.mpn;
  const stated = line.value || line.description ? readRequirements(line) : null;
  const subject = subjectOf(line, stated);
  const hash = subject && createHash('sha256').update(JSON.stringify(subject)).digest('base64url');
  return { line, stated, choiceKey: hash?.slice(0, KEY_CHARACTERS) ?? null };
}

/** Stored choices are found by this, so a change of its form forgets them. */
function subjectOf(line: Demand, stated: PassiveParameters | null): unknown[] | null {
  const maker = makerKey(line.manufacturer ?? '');
  const name = exactKey(line.mpn ?? '') || exactKey(line.distributorCode ?? '');
  if (name !== '' && !looksLikeValue(name)) return [name, maker];

  // Letter case is kept: 1m is not 1M.
  const [value, footprint, description] = [line.value, line.package, line.description].map((cell) =>
    (cell ?? '').trim(),
  );
  if (stated) {
    const { kind, size, tolerance, voltage, power, current, dielectric } = stated;
    const remarks = (value ?? '').split(/[\s/,;_]+/).filter((word) => !PLAIN_WORD.test(word));
    return [kind, stated.value, size, tolerance, voltage, power, current, dielectric, maker, remarks];
  }
  if (!value && !line.symbolName) return null;
  // "10u" is another thing on C1 than on L1.
  const letters = /^\p{L}*/u.exec(exactKey(line.designators ?? ''))?.[0];
  return [letters, value, footprint, description, line.symbolName ?? '', maker];
}
