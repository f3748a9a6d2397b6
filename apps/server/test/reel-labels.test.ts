import { describe, expect, test } from 'vitest';
import { readLabel } from '../src/modules/parts/warehouse/labels/read-label';

const [GS, RS, EOT] = ['\u001d', '\u001e', '\u0004'];
const MPNS = ['TPS54331DR', 'BAT54', 'BAT54K', 'LM75BD,118', 'PIC16F84A-04/P', 'AO3401A'];

/** An ISO/IEC 15434 message of format 06, as ECIA's EIGP 114 prescribes. */
const message = (...fields: string[]) => `[)>${RS}06${GS}${fields.join(GS)}${RS}${EOT}`;

/** The fields of each kind of label, in its order, with made-up values. */
const LABELS = {
  maker: ['P', '1PTPS54331DR', '6D20240402', 'Q2500', '9D2412', '1T4471902ZK7', '4LMY'],
  carton: [
    '4S20000001',
    'KPO-7',
    '1PTPS54331DR',
    '2PA',
    'Q2500',
    '13Q1/2',
    '10D2412',
    '1T4471902ZK7',
    '4LMY',
    'E3',
  ],
  'Texas Instruments': [
    'P',
    '1PTPS54331DR',
    '6P',
    '2PA',
    'Q2500',
    'V0030001',
    '1T4471902ZK7',
    '4WTKY',
    'D2412+5',
    '31T1000001MLA',
    '20LSHE',
    'EG4',
  ],
  'Digi-Key': [
    'P296-00000-1-ND',
    '1PTPS54331DR',
    '30P296-00000-1-ND',
    'K',
    '1K80000001',
    '10K90000002',
    '9D2412',
    '1T4471902ZK7',
    '11K1',
    '4LMY',
    'Q2500',
    '11ZPICK',
    '12Z1900001',
    '13Z500001',
    `20Z${'0'.repeat(90)}`,
  ],
};
const REEL = { quantity: '2500', dateCode: '2412', makerLotCode: '4471902ZK7' };

const SCANNERS: Record<string, [gs: string, rs: string, eot: string]> = {
  'keeps them': [GS, RS, EOT],
  'drops them': ['', '', ''],
  'drops all but GS': [GS, '', ''],
  'names them': ['<GS>', '<RS>', '<EOT>'],
  'names them in braces': ['{GS}', '{RS}', '{EOT}'],
  'names them bare': ['GS', 'RS', 'EOT'],
  'types their pictures': ['␝', '␞', '␄'],
  'types carets': ['^]', '^^', '^D'],
  'types their codes': ['029', '030', '004'],
  'types bars': ['|', '', ''],
  'types spaces': [' ', ' ', ''],
  'types tildes': ['~', '~', '~'],
};

describe.each(Object.entries(LABELS))("a %s's label", (_name, fields) => {
  test.each(Object.entries(SCANNERS))('is read from a scanner that %s', (_scanner, [gs, rs, eot]) => {
    const label = readLabel(
      message(...fields)
        .replaceAll(GS, gs)
        .replaceAll(RS, rs)
        .replaceAll(EOT, eot),
      MPNS,
    );
    expect(label).toMatchObject(REEL);
    expect(label.partNumbers[0]).toBe('TPS54331DR');
    expect(label.isInferred ?? false).toBe(gs === '');
  });
});

test.each([
  [
    'its older header',
    `>[)>06${GS}KPO-7${GS}14K003${GS}1PBAT54K${GS}Q40${GS}11K070000001${GS}4LCN${GS}1VROHM`,
  ],
  ['no separators', '[)>06KPO-714K0031PBAT54KQ4011K0700000014LCN1VROHM'],
])("Mouser's label is read with %s", (_name, text) => {
  expect(readLabel(text, MPNS)).toMatchObject({
    partNumbers: ['BAT54K'],
    quantity: '40',
    dateCode: undefined,
  });
});

test('a label may date its reel with 10D, or say that it is not traceable', () => {
  expect(readLabel(message('1PBAT54', 'Q003000', '10D2351'), MPNS)).toMatchObject({
    quantity: '3000',
    dateCode: '2351',
  });
  expect(readLabel(message('1PBAT54', 'Q0', '9DN/T', '1TN/T'), MPNS)).toEqual({ partNumbers: ['BAT54'] });
});

test.each([
  [
    'a value holds the digits that stand for GS',
    '[)>030060291PBAT54029Q102900291T102940299D2029030004',
    ['10290', '2029', '10294'],
  ],
  ['a revision follows the quantity', '[)>061PBAT54Q25002PA9D24121TAB12', ['2500', '2412', 'AB12']],
  ['a quantity ends in 3 before a lot code', '[)>061PBAT549D2412Q1031TAB12', ['103', '2412', 'AB12']],
  ['a lot code holds an identifier', '[)>061PBAT549D24121T21K1460511K14LCNQ10', ['10', '2412', '21K14605']],
  [
    'only the header lacks its separators',
    `[)>061PBAT54${GS}Q10${GS}9D2412${GS}1TAB12`,
    ['10', '2412', 'AB12'],
  ],
])('a label is read where %s', (_name, text, values) => {
  const { quantity, dateCode, makerLotCode } = readLabel(text, MPNS);
  expect([quantity, dateCode, makerLotCode]).toEqual(values);
});

test('without separators, a part that was not announced gives nothing', () => {
  expect(readLabel('[)>061PNE555DRQ25009D2412', MPNS)).toEqual({ partNumbers: [], isInferred: true });
});

test.each([
  '{pbn:PICK2401010001,on:GB2401010001,pc:C1000,pm:LM75BD,118,qty:50,mc:,cc:1,pdi:1,hp:null,wc:ZH}',
  '｛pbn：PICK1，on：SO1，pc：C1000，pm：LM75BD,118，qty：50｝',
])("LCSC's label is read from %s", (text) => {
  expect(readLabel(text, MPNS)).toEqual({ partNumbers: ['LM75BD,118', 'C1000'], quantity: '50' });
});

test.each([
  ['ao3401a', { partNumbers: ['ao3401a'] }],
  ['PIC16F84A-04/P', { partNumbers: ['PIC16F84A-04/P'] }],
  ['1PAO3401A', { partNumbers: ['AO3401A'] }],
  ['Q3000', { partNumbers: [], quantity: '3000' }],
  ['9D2412', { partNumbers: [], dateCode: '2412' }],
  ['1TK77', { partNumbers: [], makerLotCode: 'K77' }],
])('the linear barcode %s is read', (text, label) => {
  expect(readLabel(text, MPNS)).toEqual(label);
});
