import { expect, test } from 'vitest';
import {
  bankBindingSchema,
  businessApplicationSchema,
  isCardNumber,
  isPrcIdNumber,
  isSocialCreditCode,
  personalApplicationSchema,
  validate,
} from '../src';

function faultOf(schema: Parameters<typeof validate>[0], input: object, field: string) {
  const result = validate(schema, input);
  return result.ok ? undefined : result.fields[field]?.key;
}

test.each([
  ['11010519491231002X', isPrcIdNumber],
  ['911100006000000140', isSocialCreditCode],
  ['91350100M000100Y43', isSocialCreditCode],
  ['6222020200112230', isCardNumber],
])('%s is valid, and no longer with any one digit mistyped', (number, isValid) => {
  expect(isValid(number)).toBe(true);
  for (let place = 0; place < number.length; place += 1) {
    for (const digit of '0123456789'.replace(number.charAt(place), '')) {
      expect(isValid(number.slice(0, place) + digit + number.slice(place + 1))).toBe(false);
    }
  }
});

test('a PRC ID needs a date of birth that exists', () => {
  const endings = (start: string) => Array.from('0123456789X').filter((last) => isPrcIdNumber(start + last));
  expect(endings('11010520000229001')).toHaveLength(1);
  expect(endings('11010519990229001')).toHaveLength(0);
});

test.each([
  ['CN', '11010519491231002x', undefined],
  ['CN', '１１０１０５１９４９１２３１００２Ｘ', undefined],
  ['CN', '110105194912310021', 'idNumberWrong'],
  ['CN', 'A123456(3)', 'idNumberWrong'],
  ['HK', 'A123456(3)', undefined],
  ['BR', '123.456.789-09', undefined],
  ['US', 'none', 'idNumberWrong'],
  ['US', ' ', 'idNumberRequired'],
])('in %s the ID %j is judged while the rest of the form is blank', (country, idNumber, fault) => {
  expect(faultOf(personalApplicationSchema, { country, idNumber }, 'idNumber')).toBe(fault);
});

test('a licence is a social credit code only in China', () => {
  const licenceNumber = 'HRB 12345';
  expect(faultOf(businessApplicationSchema, { licenceNumber }, 'licenceNumber')).toBe('licenceNumberWrong');
  expect(
    faultOf(businessApplicationSchema, { licenceNumber, country: 'DE' }, 'licenceNumber'),
  ).toBeUndefined();
});

test('a card number is typed twice, in any grouping', () => {
  const repeatFault = (confirmCardNumber: string) =>
    faultOf(bankBindingSchema, { cardNumber: '6222 0202 0011 2230', confirmCardNumber }, 'confirmCardNumber');
  expect(repeatFault('６２２２-0202-0011-2230')).toBeUndefined();
  expect(repeatFault('6222020200112231')).toBe('cardNumbersDiffer');
  expect(faultOf(bankBindingSchema, { cardNumber: '6222020200112231' }, 'cardNumber')).toBe(
    'cardNumberWrong',
  );
});
