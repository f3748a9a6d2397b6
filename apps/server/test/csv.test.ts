import { expect, test } from 'vitest';
import { CsvWriter } from '../src/platform/csv';

async function cellOf(value: string, isFigure: boolean) {
  const csv = new CsvWriter<string>(
    [{ title: { zh: '值', en: 'Value' }, value: (row) => row, isFigure }],
    'en',
  );
  csv.add(value);
  return (await csv.toFile('test.csv').text()).slice('Value\r\n'.length, -2);
}

test.each([
  ['74HC595D,118', '"74HC595D,118"'],
  ['say "hi"\nagain', '"say ""hi""\nagain"'],
  ['=1+1', "'=1+1"],
  [' +1', "' +1"],
  ['-2+3', "'-2+3"],
  ['@SUM(1)', "'@SUM(1)"],
  ['＝1', "'＝1"],
  ['0022232061', '"0022232061\t"'],
  ['12E5', '"12E5\t"'],
  ['3-4', '"3-4\t"'],
])('the text %j stays text', async (text, cell) => {
  expect(await cellOf(text, false)).toBe(cell);
});

test.each([
  ['-12.5', '-12.5'],
  ['0.000000000000000001', '0.000000000000000001'],
  ['9007199254740991', '"9007199254740991\t"'],
  ['123456789012', '"123456789012\t"'],
  ['1.0000000000000001', '"1.0000000000000001\t"'],
  ['=1', "'=1"],
])('the figure %s is a number only if a spreadsheet keeps all its digits', async (figure, cell) => {
  expect(await cellOf(figure, true)).toBe(cell);
});
