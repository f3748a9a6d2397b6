import { describe, expect, test } from 'vitest';
import { isMobileDevice } from '@/shared/browser/device';
import { formatAmount, formatChange, formatFixed, formatRate } from '@/shared/format/number';
import { shorten } from '@/shared/format/text';
import { formatDateTime, timezoneLabels } from '@/shared/format/time';
import { formatPiecePrice, piecePriceDecimals } from '@/shared/format/money';
import { normaliseDecimal } from '@/shared/forms/normalise';
import { safeReturnPath } from '@/shared/routing/paths';

describe('numbers', () => {
  test.each([
    ['1234567.5', 2, '1,234,567.50'],
    ['0.000000019', 8, '0.00000001'],
    ['9.999', 2, '9.99'],
    ['123456789012345678901234567890', 0, '123,456,789,012,345,678,901,234,567,890'],
    ['-1234.5', 1, '-1,234.5'],
    ['-0.001', 2, '0.00'],
    [null, 2, '—'],
  ])('%s with %i decimals is %s', (figure, decimals, text) => {
    expect(formatFixed(figure, decimals)).toBe(text);
  });

  test('an amount is cut to 8 decimals by default', () => {
    expect(formatAmount('1000.123456789')).toBe('1,000.12345678');
    expect(formatAmount('5.50')).toBe('5.5');
  });

  test('a change has a sign and 1 decimal', () => {
    const changes = ['0.12345', '-0.0396', '-0.0001', '0.0004', '-0.0005', '0'].map(formatChange);
    expect(changes).toEqual(['+12.3%', '-4.0%', '0.0%', '0.0%', '-0.1%', '0.0%']);
  });

  test("a piece's price has two decimals, or as many more as it needs", () => {
    const prices = ['12.040000', '0.0058', '1200', '0', '-0.2', null];
    expect(prices.map(formatPiecePrice)).toEqual(['¥12.04', '¥0.0058', '¥1,200.00', '¥0.00', '-¥0.20', '—']);
    expect(piecePriceDecimals(prices)).toBe(4);
  });

  test('a fee rate is exact', () => {
    expect(formatRate('0.00075')).toBe('0.075%');
  });
});

describe('typed numbers', () => {
  test.each([
    ['１２３．４５', '123.45'],
    ['1。5', '1.5'],
    ['1,000.5', '1000.5'],
    ['１，０００', '1000'],
    [' 12 345 ', '12345'],
    ['.5', '0.5'],
    ['5.', '5'],
  ])('%s is read as %s', (typed, read) => {
    expect(normaliseDecimal(typed)).toBe(read);
  });

  test('where the browser writes a decimal comma, it is read, unless it may be a thousand', () => {
    const typed = ['1,5', '0,125', ',5', '1.000,5', '1 000,50', '2.5', '1,000.5', '1,250'];
    const read = ['1.5', '0.125', '0.5', '1000.5', '1000.50', '2.5', '1000.5', '1,250'];
    expect(typed.map((text) => normaliseDecimal(text, true))).toEqual(read);
  });

  test.each(['1,5', '0,125', '1.000,5', '1e3', '-1', '1.2.'])('%s is not guessed at', (typed) => {
    expect(normaliseDecimal(typed)).toBe(typed);
  });
});

test('a time is local, to the second', () => {
  expect(formatDateTime(new Date(2026, 0, 2, 3, 4, 5).getTime())).toBe('2026-01-02 03:04:05');
});

test.each([
  [480, 'GMT+8', 'GMT+08:00'],
  [0, 'GMT+0', 'GMT+00:00'],
  [-210, 'GMT-3', 'GMT-03:30'],
  [660, 'GMT+1', 'GMT+11:00'],
])('%i minutes ahead of UTC is labelled %s', (minutes, short, exact) => {
  expect(timezoneLabels(minutes)).toEqual({ short, exact });
});

test('a string longer than 4 characters is shortened, never inside a character', () => {
  expect(['demo', 'alice', '𠮷田太郎丸'].map(shorten)).toEqual(['demo', 'alic…', '𠮷田太郎…']);
});

test('a phone is told by its user agent', () => {
  expect(isMobileDevice('Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)')).toBe(true);
  expect(isMobileDevice('Mozilla/5.0 (X11; Linux x86_64) Chrome/130.0')).toBe(false);
});

describe('the return path after login', () => {
  const origin = 'http://shop.test';

  test('keeps a page of this site', () => {
    expect(safeReturnPath('/exchange?symbol=A%2FB', origin)).toBe('/exchange?symbol=A%2FB');
  });

  test.each([
    'https://other.test/x',
    '//other.test',
    '/\\other.test',
    '/.//other.test',
    'javascript:1',
    '/login',
    7,
  ])('is the root for %s', (returnUrl) => expect(safeReturnPath(returnUrl, origin)).toBe('/'));
});
