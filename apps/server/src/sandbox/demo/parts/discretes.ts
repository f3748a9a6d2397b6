import { GENRES, type DemoPart } from './demo-part';

export const DEMO_DISCRETES: DemoPart[] = [
  {
 manufacturer: 'Alpha & Omega', mpn: 'AO3400A', ...GENRES.MOSFETS, package: 'SOT-23', descriptionEn: 'N-channel MOSFET, 30 V, logic-level gate', descriptionZh: 'N 沟道 MOS 管，30 V，逻辑电平驱动', datasheet: 'http://www.aosmd.com/pdfs/datasheet/AO3400A.pdf', distributorCodes: ['C20917'], packSize: 3000, price: '0.57', },
  {
 manufacturer: 'Nexperia', mpn: '2N7002P,215', ...GENRES.MOSFETS, package: 'SOT-23', descriptionEn: 'N-channel MOSFET for signals, 60 V', descriptionZh: 'N 沟道小信号 MOS 管，60 V', packSize: 3000, price: '0.12', },
  {
 manufacturer: 'Nexperia', mpn: 'PMEG2010ER,115', ...GENRES.DIODES, package: 'SOD-123W', descriptionEn: 'Schottky rectifier, 20 V, 1 A', descriptionZh: '肖特基二极管，20 V，1 A', datasheet: 'https://assets.nexperia.com/documents/data-sheet/PMEG2010ER.pdf', packSize: 3000, price: '0.6', },
  {
 manufacturer: 'MDD', mpn: 'SS54', ...GENRES.DIODES, package: 'SMA', descriptionEn: 'Schottky rectifier, 40 V, 5 A', descriptionZh: '肖特基二极管，40 V，5 A', distributorCodes: ['C22452'], packSize: 2000, price: '0.25', },
  {
 manufacturer: 'hongjiacheng', mpn: 'SS54', ...GENRES.DIODES, package: 'SMA', descriptionEn: 'Schottky rectifier, 40 V, 5 A', descriptionZh: '肖特基二极管，40 V，5 A', packSize: 2000, price: '0.32', },
  {
 manufacturer: 'onsemi', mpn: 'ESD5Z5.0T1G', ...GENRES.CIRCUIT_PROTECTION, package: 'SOD-523', descriptionEn: 'ESD diode for one 5 V line', descriptionZh: '单路 5 V 静电保护二极管', datasheet: 'https://www.onsemi.com/pub/Collateral/ESD5Z2.5T1-D.PDF', packSize: 3000, price: '0.2', },
  {
 manufacturer: 'STMicroelectronics', mpn: 'USBLC6-2SC6', ...GENRES.CIRCUIT_PROTECTION, package: 'SOT-23-6', descriptionEn: 'ESD protection for USB 2.0 data lines', descriptionZh: 'USB 2.0 数据线静电保护', datasheet: 'https://www.st.com/resource/en/datasheet/usblc6-2.pdf', distributorCodes: ['C7519'], packSize: 3000, price: '0.8', },
  {
 manufacturer: 'YAGEO', mpn: 'CC0603KRX7R9BB104', ...GENRES.CAPACITORS, package: '0603', descriptionEn: 'MLCC, 100 nF ±10%, 50 V, X7R', descriptionZh: '贴片电容，100 nF ±10%，50 V，X7R', distributorCodes: ['C14663'], packSize: 4000, price: '0.016', },
  {
 manufacturer: 'Samsung Electro-Mechanics', mpn: 'CL05B104KO5NNNC', ...GENRES.CAPACITORS, package: '0402', descriptionEn: 'MLCC, 100 nF ±10%, 16 V, X7R', descriptionZh: '贴片电容，100 nF ±10%，16 V，X7R', distributorCodes: ['C1525'], packSize: 10000, price: '0.036', },
  {
 manufacturer: 'Samsung Electro-Mechanics', mpn: 'CL05A105KA5NQNC', ...GENRES.CAPACITORS, package: '0402', descriptionEn: 'MLCC, 1 uF ±10%, 25 V, X5R', descriptionZh: '贴片电容，1 uF ±10%，25 V，X5R', distributorCodes: ['C52923'], packSize: 10000, price: '0.05', },
  {
 manufacturer: 'Samsung Electro-Mechanics', mpn: 'CL10A106KP8NNNC', ...GENRES.CAPACITORS, package: '0603', descriptionEn: 'MLCC, 10 uF ±10%, 10 V, X5R', descriptionZh: '贴片电容，10 uF ±10%，10 V，X5R', distributorCodes: ['C19702'], packSize: 4000, price: '0.05', },
  {
 manufacturer: 'UNI-ROYAL', mpn: '0603WAF1002T5E', ...GENRES.RESISTORS, package: '0603', descriptionEn: 'Chip resistor, 10k ±1%, 100 mW', descriptionZh: '贴片电阻，10k ±1%，100 mW', distributorCodes: ['C25804'], packSize: 5000, price: '0.0066', },
  {
 manufacturer: 'YAGEO', mpn: 'RC0603FR-0710KL', ...GENRES.RESISTORS, package: '0603', descriptionEn: 'Chip resistor, 10k ±1%, 100 mW', descriptionZh: '贴片电阻，10k ±1%，100 mW', distributorCodes: ['C98220'], packSize: 5000, price: '0.008', },
  {
 manufacturer: 'Murata', mpn: 'BLM18PG121SN1D', ...GENRES.FERRITE_BEADS, package: '0603', descriptionEn: 'Ferrite bead, 120 Ω at 100 MHz, 2 A', descriptionZh: '磁珠，120 Ω（100 MHz），2 A', packSize: 4000, price: '0.1', },
  {
 manufacturer: 'Everlight', mpn: '19-217/GHC-YR1S2/3T', ...GENRES.LEDS, package: '0603', descriptionEn: 'Chip LED, green', descriptionZh: '绿色贴片 LED', packSize: 3000, price: '0.15', },
  {
 manufacturer: 'Abracon', mpn: 'ABM8-16.000MHZ-B2-T', ...GENRES.CRYSTALS, package: '3225', descriptionEn: 'Quartz crystal, 16 MHz, 18 pF', descriptionZh: '无源晶振，16 MHz，18 pF', packSize: 1000, price: '3', },
  {
 manufacturer: 'JST', mpn: 'S2B-PH-SM4-TB(LF)(SN)', ...GENRES.CONNECTORS, package: 'SMD right angle 2.0 mm', descriptionEn: 'PH connector, 2 pins', descriptionZh: 'PH 卧贴针座，2 位', packSize: 1000, price: '1.3', },
  {
 manufacturer: 'Molex', mpn: '0022232061', ...GENRES.CONNECTORS, package: 'Through-hole 2.54 mm', descriptionEn: 'KK connector, 6 pins (22-23-2061)', descriptionZh: 'KK 直插针座，6 位（22-23-2061）', packSize: 500, price: '1.8', },
  {
 manufacturer: 'C&K', mpn: 'PTS810 SJM 250 SMTR LFS', ...GENRES.SWITCHES, package: 'SMD 4.2x3.2 mm', descriptionEn: 'Tactile switch, pressed from above', descriptionZh: '顶按式轻触开关', packSize: 2800, price: '2.5', },
];
