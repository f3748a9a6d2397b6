// Each reads a cell as makers and distributors write it. Undefined is "cannot be read".
import { MOISTURE_LEVELS, partDetailsSchema, type PartDetails } from '@partbook/contracts';

type Attribute = PartDetails['attributes'][number];

const NOT_COMPLIANT = /^(no?|false|0|否|×)$|\b(non|not)[ -]?(rohs\d?[ -]?)?(compliant|rohs)|不符合|非环保/i;
const COMPLIANT = /^(y(es)?|true|1|是|√|✓|rohs ?\d?)$|compliant|exempt|符合|环保/i;

/** "Not for new designs" must be told before "new", and "inactive" before "active". */
const LIFECYCLE_WORDS: [PartDetails['lifecycle'], RegExp][] = [
  ['NRND', /nrnd|not (recommended )?for new|不推荐|不建议|不适用于新/i],
  ['EOL', /\b(eol|ltb)\b|end[ -]of[ -]life|last[ -]time[ -]buy|即将停产|最后/i],
  ['OBSOLETE', /obsolete|discontinued$|inactive|停产/i],
  ['ACTIVE', /^(active|(in |mass |full )?production|new( product)?|量产|在产|在售|有效)/i],
];

export function readRohs(cell: string): boolean | undefined {
  if (NOT_COMPLIANT.test(cell)) return false;
  return COMPLIANT.test(cell) ? true : undefined;
}

/** Such as "3", "MSL 2a", "Level-3-260C-168 HR" or "1 (Unlimited)". */
export function readMoistureLevel(cell: string): PartDetails['msl'] | undefined {
  const level = /^(?:msl|level)?[ -]?(\da?)(?![\da-z.])/i.exec(cell)?.[1]?.toLowerCase();
  return MOISTURE_LEVELS.find((known) => known === level);
}

export function readLifecycle(cell: string): PartDetails['lifecycle'] | undefined {
  return LIFECYCLE_WORDS.find(([, words]) => words.test(cell))?.[0];
}

/** A file's name alone leads nowhere. */
export function readPhotoAddress(cell: string): string | undefined {
  return /^https?:/i.test(cell) ? partDetailsSchema.shape.photo.safeParse(cell).data : undefined;
}

/** "Colour: red; Pitch: 2.54 mm", or a JSON object. */
export function readAttributes(cell: string): Attribute[] | undefined {
  if (cell.startsWith('{')) {
    const object = parseObject(cell);
    return object && attributesOf(object);
  }
  const attributes: Attribute[] = [];
  for (const pair of cell.split(/[;；\n]/).filter((text) => text.trim() !== '')) {
    const [, name, value] = /^([^:：=]+)[:：=](.*)$/.exec(pair) ?? [];
    if (name === undefined || value === undefined) return undefined;
    attributes.push({ name, value });
  }
  return attributes;
}

export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === 'object' && value !== null ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

export function attributesOf(object: unknown): Attribute[] {
  if (typeof object !== 'object' || object === null || Array.isArray(object)) return [];
  return Object.entries(object).flatMap(([name, value]: [string, unknown]) =>
    typeof value === 'string' || typeof value === 'number' ? { name, value: String(value) } : [],
  );
}
