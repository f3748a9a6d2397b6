import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalDecimal, decimalsOf, formatUnits, parseUnits, periodStart } from '../src';

test.each([
  ['0.00001234', 8, 1234n],
  ['1.50', 1, 15n],
  ['007', 2, 700n],
  ['5.000', 0, 5n],
  ['123456789.123456789123456789', 18, 123456789123456789123456789n],
])('%s is read exactly', (text, scale, units) => {
  expect(parseUnits(text, scale)).toBe(units);
});

test.each(['', '.5', '5.', '-1', '+1', '1e3', '0x10', ' 1', '1\n', '1,000', '１', 'NaN', '1.2.3', '0.001'])(
  '%j is not a plain decimal with 2 decimals',
  (text) => expect(parseUnits(text, 2)).toBeNull(),
);

test('a formatted amount reads back the same, with no exponent and no trailing zero', () => {
  const property = fc.property(fc.bigInt({ min: 0n, max: 10n ** 40n }), fc.nat(18), (units, scale) => {
    const text = formatUnits(units, scale);
    expect(text).toMatch(/^(0|[1-9]\d*)(\.\d*[1-9])?$/);
    expect(parseUnits(text, scale)).toBe(units);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test('a fall in price keeps its sign', () => expect(formatUnits(-5n, 2)).toBe('-0.05'));

test('spellings of one value compare equal', () => {
  expect(['1.50', '01.5', '100', '0.0'].map(canonicalDecimal)).toEqual(['1.5', '1.5', '100', '0']);
  expect(['1.50', '100', '0.001'].map(decimalsOf)).toEqual([1, 0, 3]);
});

test('periods start on UTC boundaries, and weeks on Monday', () => {
  const sunday = Date.parse('2026-05-03T23:59:59.999Z');
  expect(periodStart(sunday, '4h')).toBe(Date.parse('2026-05-03T20:00Z'));
  expect(periodStart(sunday, '1w')).toBe(Date.parse('2026-04-27T00:00Z'));
  expect(periodStart(sunday + 1, '1w')).toBe(sunday + 1);
});
