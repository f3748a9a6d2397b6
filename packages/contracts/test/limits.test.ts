import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type * as z from 'zod';
import {
  articleFieldsSchema,
  demandSchema,
  endpoints,
  LIMITS,
  newApiKeySchema,
  newConsignmentSchema,
  partFieldsSchema,
  passwordSchema,
  quoteRequestSchema,
  scaleSchema,
  unitSchema,
} from '../src';

const text = (length: number) => 'A'.repeat(length);
const itself = (size: number) => size;
const listOf = (item: unknown) => (length: number) => Array.from({ length }, () => item);
const line = { manufacturer: 'Acme', mpn: 'X1', grade: 'B', dateCode: '2412', quantity: '1' };

const EDGES: [keyof typeof LIMITS, z.ZodType, (size: number) => unknown][] = [
  ['unitCharacters', unitSchema, text],
  ['assetScale', scaleSchema, itself],
  ['passwordCharacters', passwordSchema, text],
  ['articleTitleCharacters', articleFieldsSchema.shape.titleEn, text],
  ['articleCharacters', articleFieldsSchema.shape.bodyEn, text],
  ['apiKeyAddresses', newApiKeySchema.shape.allowedAddresses, listOf('127.0.0.1')],
  ['invoicePurchases', endpoints.requestInvoice.input.shape.purchaseIds, listOf('1')],
  ['tableLines', newConsignmentSchema.shape.lines, listOf(line)],
  ['tableLines', quoteRequestSchema.shape.lines, listOf({ quantity: 1 })],
  ['tableQuantity', demandSchema.shape.quantity, itself],
  ['quoteBoards', quoteRequestSchema.shape.boards, itself],
  ['quoteSparePercent', quoteRequestSchema.shape.sparePercent, itself],
  ['distributorCodes', partFieldsSchema.shape.distributorCodes, listOf('C1')],
  ['sandboxBlocks', endpoints.sandboxMine.input, (blocks) => ({ blocks })],
  ['tickers', endpoints.tickers.input, (size) => ({ size })],
  ['latestTrades', endpoints.latestTrades.input, (size) => ({ symbol: 'A/B', size })],
];

test.each(EDGES)('%s admits its edge and refuses one more', (name, schema, inputOf) => {
  expect(schema.safeParse(inputOf(LIMITS[name])).error).toBeUndefined();
  expect(schema.safeParse(inputOf(LIMITS[name] + 1)).error?.issues).toMatchObject([{ code: 'too_big' }]);
});

const MULTIPLES: Record<string, number> = { kB: 1024, MB: 1024 * 1024, seconds: 1000 };

test('docs/limits.md gives every limit, with its value', () => {
  const page = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
  const rows = page.matchAll(/\| (under )?([\d,]+) ?(\w*) +\|[^|\n]+\| `(\w+)` +\|$/gm);
  const documented = Array.from(rows, ([, under, figure = '', unit = '', name]) => {
    const value = Number(figure.replaceAll(',', '')) * (MULTIPLES[unit] ?? 1);
    return [name, under ? value - 1 : value];
  });
  expect(Object.fromEntries(documented)).toEqual(LIMITS);
});
