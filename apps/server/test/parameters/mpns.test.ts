import { describeParameters } from '@partbook/contracts';
import { expect, test } from 'vitest';
import { decodeMpn } from '../../src/modules/parts/parameters/decode-mpn';

test.each([
  ['RC0603FR-0710KL', '10 kΩ 0603 ±1% 75 V 1/10 W'],
  ['rc0402jr-070rl', '0 Ω 0402 50 V 1/16 W'],
  ['RC0201FR-0749R9L', '49.9 Ω 0201 ±1% 25 V 1/20 W'],
  ['RC1206FR-7W1ML', '1 MΩ 1206 ±1%'],
  ['RT0805BRD074K99L', '4.99 kΩ 0805 ±0.1% 150 V 1/8 W'],
  ['CC0402JRNPO9BN220', '22 pF 0402 ±5% 50 V C0G'],
  ['CC0805KKX5R8BB106', '10 µF 0805 ±10% 25 V X5R'],
  ['0402WGF499JTCE', '49.9 Ω 0402 ±1% 50 V 1/16 W'],
  ['0805W8J0472T5E', '4.7 kΩ 0805 ±5% 150 V 1/8 W'],
  ['1206W4F100LT5E', '100 mΩ 1206 ±1% 200 V 1/4 W'],
  ['CQ03WAF1003T5E', '100 kΩ 0603 ±1% 1/10 W'],
  ['CL05A105KA5NQNC', '1 µF 0402 ±10% 25 V X5R'],
  ['CL10C050CB8NNNC', '5 pF 0603 ±5% 50 V C0G'],
  ['RC0603J103CS', '10 kΩ 0201 ±5% 1/20 W'],
  ['0805X106K6R3NT', '10 µF 0805 ±10% 6.3 V X5R'],
  ['RC-02W1002FT', '10 kΩ 0402 ±1% 1/16 W'],
  ['RS-03K4R7JT', '4.7 Ω 0603 ±5% 1/10 W'],
  ['GRM155R71C104KA88D', '100 nF 0402 ±10% 16 V X7R'],
  ['GRM21BR6YA106KE43L', '10 µF 0805 ±10% 35 V X5R'],
  ['GJM1555C1HR50BB01D', '0.5 pF 0402 ±20% 50 V C0G'],
  ['LQG15HS2N0S02D', '2 nH 0402 ±15%'],
  ['LQM21PN4R7MGRD', '4.7 µH 0805 ±20%'],
  ['LQW18ANR10G00D', '100 nH 0603 ±2%'],
  ['C0603X5R1A104K030BC', '100 nF 0201 ±10% 10 V X5R'],
  ['CGA3E2C0G1H101J080AA', '100 pF 0603 ±5% 50 V C0G'],
  ['MLG1005S10NJT000', '10 nH 0402 ±5%'],
  ['MLZ2012M100WT000', '10 µH 0805'],
  ['C0603C104K5RACTU', '100 nF 0603 ±10% 50 V X7R'],
  ['C0402C509C5GAC7867', '5 pF 0402 ±5% 50 V C0G'],
  ['0805YD106KAT2A', '10 µF 0805 ±10% 16 V X5R'],
  ['CRCW0402100RFKED', '100 Ω 0402 ±1% 50 V 1/16 W'],
  ['CRCW06030000Z0EA', '0 Ω 0603 75 V 1/10 W'],
  ['CRCW12061K00FKEAHP', '1 kΩ 1206 ±1%'],
  ['WSL25125L000FEA', '5 mΩ 2512 ±1%'],
  ['VJ0603Y103KXACW1BC', '10 nF 0603 ±10% 50 V X7R'],
  ['ERJ-2RKF1002X', '10 kΩ 0402 ±1% 50 V 1/10 W'],
  ['ERJ-3GEYJ472V', '4.7 kΩ 0603 ±5% 75 V 1/10 W'],
  ['ERJ-6GEY0R00V', '0 Ω 0805 150 V 1/8 W'],
  ['ERJ-PA3F10R0V', '10 Ω 0603 ±1%'],
  ['ERA-3AEB103V', '10 kΩ 0603 ±0.1% 1/10 W'],
  ['RMCF0603FT4K70', '4.7 kΩ 0603 ±1% 75 V 1/10 W'],
  ['CSR1206FTR100', '100 mΩ 1206 ±1%'],
  ['WR04X103 JTL', '10 kΩ 0402 ±5% 1/16 W'],
  ['WR12X1002FTL', '10 kΩ 1206 ±1% 1/4 W'],
  ['0402N100J500CT', '10 pF 0402 ±5% 50 V C0G'],
])('%s is %s', (mpn, expected) => {
  const decoded = decodeMpn(mpn);
  expect(decoded && describeParameters(decoded)).toBe(expected);
});

test.each([
  ['a bead', 'BLM18PG121SN1D'],
  ['a thermistor', 'NCP18XH103F03RB'],
  ['an array', 'YC164-JR-0710KL'],
  ['an array', '4D03WGJ0103T5E'],
  ['an array', 'CL31B104KACBNNC'],
  ['a tantalum capacitor', 'TAJA106K016RNJ'],
  ['a leaded capacitor', 'C315C104M5U5TA'],
  ['a size that is not made', 'RC0999FR-0710KL'],
  ['a number cut short', 'RC0603FR-0710'],
])('%s, %s, is not decoded', (_, mpn) => {
  expect(decodeMpn(mpn)).toBeNull();
});
