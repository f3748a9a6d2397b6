import { expect, test } from 'vitest';
import type * as z from 'zod';
import {
  idSchema,
  languageOf,
  newOrderSchema,
  pageQuerySchema,
  translateFields,
  usernameSchema,
  validate,
  type Language,
} from '../src';

function faults(schema: z.ZodType, input: unknown, language: Language = 'en') {
  const result = validate(schema, input);
  return result.ok ? {} : translateFields(result.fields, language);
}

const order = { symbol: 'BTC/CNY', direction: 'BUY', type: 'LIMIT_PRICE', amount: '1', price: '2' };

test.each([
  [{}, {}],
  [{ amount: undefined }, { amount: 'This is required' }],
  [{ amount: '' }, { amount: 'This is required' }],
  [{ amount: 1 }, { amount: 'Must be a plain decimal string, such as "1.5"' }],
  [{ amount: '0.00' }, { amount: 'Must be more than 0' }],
  [{ amount: '1'.repeat(41) }, { amount: 'At most 40 characters' }],
  [{ price: undefined }, { price: 'Please input a price' }],
  [{ type: 'MARKET_PRICE' }, { price: 'A market order cannot have this' }],
  [{ clientOrderId: 'a\0b' }, { clientOrderId: 'Must not contain control characters' }],
  [
    { symbol: 'btc', direction: 'UP' },
    { symbol: 'Must look like BASE/QUOTE', direction: 'Must be one of: BUY, SELL' },
  ],
])('an order with %j gets %j', (edits, expected) => {
  expect(faults(newOrderSchema, { ...order, ...edits })).toEqual(expected);
});

test('a message carries its limit in each language', () => {
  expect(faults(pageQuerySchema, { pageSize: '101' }, 'en')).toEqual({ pageSize: 'Must be at most 100' });
  expect(faults(pageQuerySchema, { pageSize: '101' }, 'zh')).toEqual({ pageSize: '不能大于 100' });
});

test('an id is any integer below 2^53', () => {
  const accepted = ['1', '9007199254740991', '9007199254740992', '1.0', '-1', ''].filter(
    (id) => validate(idSchema, id).ok,
  );
  expect(accepted).toEqual(['1', '9007199254740991']);
});

test('a username may use any script, but never looks like a phone or an e-mail', () => {
  const names = ['芯片商', 'Иван_1', '13800138000', 'a@b.cn', 'ab', 'a'.repeat(16)];
  expect(names.filter((name) => validate(usernameSchema, name).ok)).toEqual(['芯片商', 'Иван_1']);
});

test.each([
  [undefined, 'zh'],
  ['*', 'zh'],
  ['fr-FR', 'zh'],
  ['EN-us', 'en'],
  ['zh-CN,zh;q=0.9,en;q=0.8', 'zh'],
  ['fr, zh;q=0.2, en-GB; q=0.7', 'en'],
  ['en;q=0', 'zh'],
  ['en;q=nonsense', 'zh'],
])('Accept-Language %s chooses %s', (header, language) => {
  expect(languageOf(header)).toBe(language);
});
