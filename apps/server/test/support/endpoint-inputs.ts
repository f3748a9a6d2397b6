import type { Endpoint } from '@partbook/contracts';
import fc from 'fast-check';
import * as z from 'zod';

export type Input = Record<string, unknown>;
type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Values that mean something on the exchange under test. A field takes those that its own schema accepts. */
export interface Vocabulary {
  /** Tried first, for fields whose name matches. */
  byName: [RegExp, unknown[]][];
  general: unknown[];
}

const HOSTILE: unknown[] = [
  [null, true, 0, -1, 1.5, 2 ** 31, 2 ** 53, 1e308, [], [[]], ['a', 'b'], {}, { toString: 1 }, { gt: '' }],
  ['', ' ', '\0', 'a\0b', '\ud800', 'a\udc00', '\uffff', '😀', '%', "'", '__proto__', 'constructor'],
  ['0', '-1', '1e9', 'NaN', '１２', '0.' + '0'.repeat(30) + '1', '9'.repeat(40), 'x'.repeat(5000)],
  ['2147483647', '2147483648', '9007199254740991', '9007199254740992', '9223372036854775808'],
].flat();

export function fieldsOf({ input }: Endpoint): Record<string, z.ZodType> {
  let schema: unknown = input;
  while (schema instanceof z.ZodPipe) schema = schema.in;
  if (schema instanceof z.ZodObject) return schema.shape;
  if (!(schema instanceof z.ZodUnion)) throw new Error('An input must be an object, or a union of objects');
  return Object.assign({}, ...schema.options.map((option) => fieldsOf({ input: option } as Endpoint)));
}

function candidatesFor(name: string, schema: JsonSchema, words: Vocabulary): unknown[][] {
  const inner = (part: unknown, partName = name) => candidatesFor(partName, part as JsonSchema, words).flat();
  if (schema.enum) return [schema.enum];
  if (schema.const !== undefined) return [[schema.const]];
  if (schema.anyOf) return [schema.anyOf.flatMap((option) => inner(option))];
  if (schema.items) return [inner(schema.items).map((item) => [item])];
  if (schema.properties) {
    const firsts = Object.entries(schema.properties).map(([key, part]) => [
      key,
      inner(part, key).find((value) => accepts(part as JsonSchema, value)),
    ]);
    return [[Object.fromEntries(firsts)]];
  }
  const named = words.byName.filter(([pattern]) => pattern.test(name)).map(([, values]) => values);
  return [...named, words.general];
}

function accepts({ type, pattern }: JsonSchema, value: unknown) {
  if (type === 'integer' || type === 'number') return typeof value === 'number';
  return type !== 'string' || (typeof value === 'string' && new RegExp(pattern ?? '', 'u').test(value));
}

function plausibleValues(name: string, field: z.ZodType, words: Vocabulary) {
  const schema = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
  const tiers = candidatesFor(name, schema, words).map((tier) =>
    tier.filter((value) => field.safeParse(value).success),
  );
  return tiers.find((tier) => tier.length > 0) ?? [undefined];
}

/** Inputs that pass the endpoint's schema, so that they reach its handler. None, if the vocabulary has none. */
export function validInputs(endpoint: Endpoint, words: Vocabulary, count: number, seed: number): Input[] {
  const fields = Object.entries(fieldsOf(endpoint)).map(([name, field]) => {
    const value = fc.constantFrom(...plausibleValues(name, field, words));
    return [name, field.safeParse(undefined).success ? fc.oneof(fc.constant(undefined), value) : value];
  });
  const drawn = fc.sample(fc.record(Object.fromEntries(fields)), { numRuns: 400, seed, unbiased: true });
  const valid = drawn.filter((input) => endpoint.input.safeParse(input).success);
  return [...new Map(valid.map((input) => [JSON.stringify(input), input])).values()].slice(0, count);
}

function damaged(value: unknown): fc.Arbitrary<unknown> {
  const anything = [fc.constantFrom(undefined, ...HOSTILE), fc.jsonValue({ maxDepth: 2 })];
  if (typeof value === 'string') {
    const tails = fc.constantFrom('\0', '\ud800', ' ', '0', '.', '0'.repeat(12), '.000000001');
    const nearMisses = [
      tails.map((tail) => value + tail),
      fc.constantFrom(value.slice(1), value.toLowerCase()),
    ];
    return fc.oneof(...anything, ...nearMisses);
  }
  if (Array.isArray(value))
    return fc.oneof(
      ...anything,
      damaged(value[0]).map((item) => [item]),
    );
  const isRecord = typeof value === 'object' && value !== null && !(value instanceof Blob);
  return isRecord
    ? fc.oneof(...anything, spoiled(value as Input, Object.keys(value)))
    : fc.oneof(...anything);
}

/** The input with one of these fields damaged, or with a field that nobody asked for. */
export function spoiled(input: Input, names: string[]): fc.Arbitrary<Input> {
  return fc
    .constantFrom(...names, 'unexpected')
    .chain((name) => damaged(input[name]).map((value) => ({ ...input, [name]: value })));
}

/** The hostile values that the schema lets through, one field at a time: these reach the database. */
export function extremes(endpoint: Endpoint, input: Input): Input[] {
  return Object.keys(fieldsOf(endpoint)).flatMap((name) => {
    const passing = HOSTILE.map((value) => ({ ...input, [name]: value })).filter(
      (changed) => endpoint.input.safeParse(changed).success,
    );
    // Free text lets nearly all through, so it gets only the NULs, the surrogates and the largest.
    return passing.filter(
      (changed, index) => index >= passing.length - 3 || /\\u/.test(JSON.stringify(changed[name])),
    );
  });
}
