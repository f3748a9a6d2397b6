import { describeParameters, dielectricIsNoWorse } from '@partbook/contracts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPowerCell, readToleranceCell, readValueCell } from '../../src/modules/parts/parameters/cells';
import { readRequirements } from '../../src/modules/parts/parameters/line-requirements';
import { inferParameters } from '../../src/modules/parts/parameters/part-parameters';
import { readSearchTerms } from '../../src/modules/parts/parameters/search-terms';
import { readSize } from '../../src/modules/parts/parameters/sizes';

function asked(designators: string, value: string, footprint: string, description = '') {
  const requirements = readRequirements({ designators, value, package: footprint, description });
  return requirements && describeParameters(requirements);
}

describe('a BOM line', () => {
  test.each([
    ['C1', '100n', '100 nF 0603'],
    ['C1', '0.1µF', '100 nF 0603'],
    ['C1', '0.1 μF', '100 nF 0603'],
    ['C1', '.1UF', '100 nF 0603'],
    ['C1', '0u1', '100 nF 0603'],
    ['C1', '0u047', '47 nF 0603'],
    ['C1', '0,1uF', '100 nF 0603'],
    ['C1', '1,000pF', '1 nF 0603'],
    ['C1', '104', '100 nF 0603'],
    ['C1', '0.1', '100 nF 0603'],
    ['C1', '4n7', '4.7 nF 0603'],
    ['C1', '22u/25V', '22 µF 0603 25 V'],
    ['C1', '10uF16V', '10 µF 0603 16 V'],
    ['C1', '47u 6V3 X5R', '47 µF 0603 6.3 V X5R'],
    ['C1', '5pF ±0.25pF NP0', '5 pF 0603 ±5% C0G'],
    ['C1', '1n/2kV', '1 nF 0603 2000 V'],
    ['C1', '10微法 25伏', '10 µF 0603 25 V'],
    ['C1', '1 000 pF', '1 nF 0603'],
    ['C1', '1u 50 Volt', '1 µF 0603 50 V'],
    ['C1', '1u 25V/50V', '1 µF 0603 50 V'],
    ['C1', '1u X7R/X5R', '1 µF 0603 X5R'],
    ['C1', '104K 50WV', '100 nF 0603 ±10% 50 V'],
    ['C1', '22pF J', '22 pF 0603 ±5%'],
    ['C1', '0,1 мкФ 50В', '100 nF 0603 50 V'],
    ['C1', '1u +80/-20%', '1 µF 0603 ±80%'],
    ['R1', '10кОм', '10 kΩ 0603'],
    ['R1', '1 МОм', '1 MΩ 0603'],
    ['R1', '10 kilo ohm', '10 kΩ 0603'],
    ['R1', '10 milliohm', '10 mΩ 0603'],
    ['R1', '2万欧', '20 kΩ 0603'],
    ['R1', '1兆', '1 MΩ 0603'],
    ['R1', '1MOHM', '1 MΩ 0603'],
    ['R1', '33R (for LED)', '33 Ω 0603'],
    ['R1', '10KF', '10 kΩ 0603 ±1%'],
    ['R1', '10k thin film', '10 kΩ 0603'],
    ['R1', '1,500', '1.5 kΩ 0603'],
    ['R1', '1,210 ohm', '1.21 kΩ 0603'],
    ['R1', '4 k 7', '4.7 kΩ 0603'],
    ['R1', '10R 0.25 Watt', '10 Ω 0603 1/4 W'],
    ['R1', '10R 0W25', '10 Ω 0603 1/4 W'],
    ['R1', '4K7', '4.7 kΩ 0603'],
    ['R1', '4,7k', '4.7 kΩ 0603'],
    ['R1', 'R100', '100 mΩ 0603'],
    ['R1', '10mR', '10 mΩ 0603'],
    ['R1', '1M', '1 MΩ 0603'],
    ['R1', '1meg', '1 MΩ 0603'],
    ['R1', '0', '0 Ω 0603'],
    ['R1', '0R 5%', '0 Ω 0603'],
    ['R1', '402', '402 Ω 0603'],
    ['R1', '100E', '100 Ω 0603'],
    ['R1', '4.70E+03', '4.7 kΩ 0603'],
    ['R1', '10k 1%', '10 kΩ 0603 ±1%'],
    ['R1', '10k1%', '10 kΩ 0603 ±1%'],
    ['R1', '49.9 Ohms +/-0.1% 1/4W', '49.9 Ω 0603 ±0.1% 1/4 W'],
    ['R1', '2.2 k ohm 63mW', '2.2 kΩ 0603 1/16 W'],
    ['R1', '10千欧', '10 kΩ 0603'],
    ['L1', '4u7', '4.7 µH 0603'],
    ['L1', '2.2uH/1.5A', '2.2 µH 0603 1.5 A'],
    ['L1', '6n8', '6.8 nH 0603'],
    ['', '100n', '100 nF 0603'],
    ['RSENSE', '0R05', '50 mΩ 0603'],
  ])('%s of %s asks for %s', (designators, value, expected) => {
    expect(asked(designators, value, '0603')).toBe(expected);
  });

  test.each([
    ['FB1', '600R', '0603', ''],
    ['L1', '600R', 'L_0603_1608Metric', ''],
    ['R1', '120Ω@100MHz', '0603', ''],
    ['', '120R', 'L_0603_1608Metric', ''],
    ['', '1k 100MHz', '0603', ''],
    ['BD1', '600R', '0603', ''],
    ['R1', '10k B3950', '0603', ''],
    ['R1', '10k', 'YC164_1206', ''],
    ['R1', '10MOHM', '2512', 'RES 0.01 OHM 1% 1W 2512'],
    ['R1', '10킬로', '0603', ''],
    ['R1', '4.7万', '0603', ''],
    ['R1', '600R', '0603', 'EMI filter'],
    ['EC1', '47u', '1210', ''],
    ['C1', '10u', 'A_3216', ''],
    ['C1', '10u', 'C1206_POL', ''],
    ['C1', '10u', 'CAPPM3216X180N', ''],
    ['C1', '10uF Ta', '1206', ''],
    ['C1', '100nF film', '1206', ''],
    ['C1', '1nF/250VAC', '1812', ''],
    ['C1', '1nF Y2', '1812', ''],
    ['F1', '500m', '1206', ''],
    ['D1', '10k', '0603', ''],
    ['R1', '1k', 'LED_0603_1608Metric', ''],
    ['R1', '10k NTC', '0603', ''],
    ['TH1', '10k', 'R_0603_1608Metric', ''],
    ['R1', '10k', 'R_Array_Concave_4x0402', ''],
    ['R1', '10k', '0603x4', ''],
    ['R1', '33R', 'RESCAX80P320X160X60-8N', ''],
    ['C1', '10u', 'CAPMP3216X180N', ''],
    ['C1', '10u', '1206', 'CAP TANT 10UF 10% 16V 1206'],
    ['C1', '10uF', '1206', '钽电容'],
    ['C1', '100n', 'C_Disc_D5.0mm_W2.5mm_P2.50mm', 'Capacitor 0603'],
    ['L1', '2.2u', 'L_SWPA2512', ''],
    ['C1', '100', '0603', ''],
    ['C1', '10k', '0603', ''],
    ['C1', '1u or 10u', '0603', ''],
    ['R1', 'TBD', '0603', ''],
    ['R1', '10k', '', ''],
    ['', '1N914', '0805', ''],
  ])('%s of %s in %s (%s) asks for no chip passive', (designators, value, footprint, description) => {
    expect(asked(designators, value, footprint, description)).toBeNull();
  });

  test('takes from its description what the other cells lack, unless that is about another value', () => {
    expect(asked('C1', '', '', 'CAP CER 0.1UF 50V X7R 0402')).toBe('100 nF 0402 50 V X7R');
    expect(asked('R1', '330', '0603', 'LED resistor, 1%')).toBe('330 Ω 0603 ±1%');
    expect(asked('C1', '12p', '0402', 'Crystal load')).toBe('12 pF 0402');
    expect(asked('C1', '22p', '0402', 'Unpolarized capacitor')).toBe('22 pF 0402');
    expect(asked('C1', '1u', '0402', 'CAP CER 0.1UF 50V X7R 0402')).toBe('1 µF 0402');
  });
});

test.each([
  ['Capacitor_SMD:C_0603_1608Metric', '0603'],
  ['R_0201_0603Metric', '0201'],
  ['R_01005_0402Metric', '01005'],
  ['RESC1005X40', '0402'],
  ['CAPC0603X33N', '0201'],
  ['INDC2012X145N', '0805'],
  ['RESC0603(1608)_L', '0603'],
  ['1608[0603]', '0603'],
  ['0201 (0603 公制)', '0201'],
  ['C3216', '1206'],
  ['805', '0805'],
  ['0603/0805', null],
  ['SOT-23', null],
])('the footprint %s is size %s', (footprint, size) => {
  expect(readSize(footprint)).toBe(size);
});

test.each([
  ['Inductors', '0805', '50mA 10uH ±10% 1.15Ω', '10 µH 0805 ±10% 0.05 A'],
  ['贴片电阻', '0402', '±100ppm/℃ 62.5mW 4.7kΩ ±1% 50V', '4.7 kΩ 0402 ±1% 50 V 1/16 W'],
  ['', '', 'RES SMD 10K OHM 1% 1/10W 0603', '10 kΩ 0603 ±1% 1/10 W'],
  ['', '0603', '100nF 50V X7R', '100 nF 0603 50 V X7R'],
  ['Ferrite beads', '0603', '600Ω 450mΩ', null],
  ['Tantalum capacitors', '1206', '10uF 16V', null],
  ['Capacitors', '1206', '10uF 16V CASE-A-3216', null],
  ['Resistors', '2512', 'RES 5 MOHM 1% 2W', null],
  ['ESD protection', '0402', '0.5pF 5V', null],
  ['', '0603', 'Suppressor 0.5pF 5V', null],
  ['Power inductors', 'SMD,4x4mm', '10uH', null],
])('a part among %s in %s, described as %s, is %s', (genre, size, description, expected) => {
  const parameters = inferParameters({
    mpn: 'X',
    package: size,
    genres: [genre],
    descriptions: [description],
  });
  expect(parameters && describeParameters(parameters)).toBe(expected);
});

test.each([
  ['1k 0402', { kind: 'RESISTOR', value: 1000, size: '0402' }, []],
  ['10 uF murata', { kind: 'CAPACITOR', value: 1e-5 }, ['murata']],
  ['贴片电阻10k 0603', { kind: 'RESISTOR', value: 10_000, size: '0603' }, []],
  ['电阻 100 0805', { kind: 'RESISTOR', value: 100, size: '0805' }, []],
  ['inductor 100n', { kind: 'INDUCTOR', value: 1e-7 }, []],
  ['capacitor 0402 X7R', { kind: 'CAPACITOR', size: '0402', dielectric: 'X7R' }, []],
  ['0603 X7R 50V', { kind: 'CAPACITOR', size: '0603', voltage: 50, dielectric: 'X7R' }, []],
  ['1608 100nF', { kind: 'CAPACITOR', value: 1e-7, size: '0603' }, []],
  ['Würth 100nF', { kind: 'CAPACITOR', value: 1e-7 }, ['Würth']],
  ['LDO 3.3V', {}, ['LDO', '3.3V']],
  ['10uF tantalum', {}, ['10uF', 'tantalum']],
  ['4n35', {}, ['4n35']],
  ['RC0603FR-0710KL', {}, ['RC0603FR-0710KL']],
  ['CAT24C02-10K', {}, ['CAT24C02-10K']],
])('a search for %s', (text, parameters, words) => {
  expect(readSearchTerms(text)).toEqual({ parameters, words });
});

test('a column of its own may leave out the unit', () => {
  expect(readValueCell('330', 'RESISTOR')).toEqual({ kind: 'RESISTOR', value: 330 });
  expect(readValueCell('330', null)).toBeNull();
  expect([readToleranceCell('±5'), readPowerCell('1/8'), readPowerCell('big')]).toEqual([5, 0.125, null]);
});

test('a dielectric is no worse only if it is as steady over all the asked temperatures', () => {
  const all = ['C0G', 'X8R', 'X7R', 'X7S', 'X6S', 'X5R', 'Y5V'];
  const goodFor = (wanted: string) => all.filter((offered) => dielectricIsNoWorse(offered, wanted));
  expect(goodFor('C0G')).toEqual(['C0G']);
  expect(goodFor('X7R')).toEqual(['C0G', 'X8R', 'X7R']);
  expect(goodFor('X5R')).toEqual(['C0G', 'X8R', 'X7R', 'X5R']);
  expect(goodFor('Y5V')).toEqual(all);
});

test('any text is read as finite figures or not at all', () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from('0123456789.,/ ±%kMRunpFHVWEΩ')),
    maxLength: 40,
  });
  const isFinite = fc.property(text, fc.constantFrom('R1', 'C1', 'L1', ''), (value, designators) => {
    const figures = Object.values(readRequirements({ designators, value, package: '0603' }) ?? {});
    return figures.every((figure) => typeof figure !== 'number' || (Number.isFinite(figure) && figure >= 0));
  });
  fc.assert(isFinite, { seed: 1, numRuns: 1000 });
});
