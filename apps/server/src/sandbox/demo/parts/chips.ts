import { GENRES, type DemoPart } from './demo-part';

export const DEMO_CHIPS: DemoPart[] = [
  {
 manufacturer: 'STMicroelectronics', mpn: 'STM32F103C8T6', ...GENRES.MICROCONTROLLERS, package: 'LQFP-48', descriptionEn: 'Cortex-M3 MCU, 72 MHz, 64 KB of flash', descriptionZh: 'Cortex-M3 单片机，72 MHz，64 KB 闪存', datasheet: 'http://www.st.com/st-web-ui/static/active/en/resource/technical/document/datasheet/CD00161566.pdf', distributorCodes: ['C8734'], packSize: 250, price: '12', supply: 'featured', },
  {
 manufacturer: 'STMicroelectronics', mpn: 'STM32F405RGT6', ...GENRES.MICROCONTROLLERS, package: 'LQFP-64', descriptionEn: 'Cortex-M4F MCU, 168 MHz, 1 MB of flash', descriptionZh: 'Cortex-M4F 单片机，168 MHz，1 MB 闪存', datasheet: 'http://www.st.com/st-web-ui/static/active/en/resource/technical/document/datasheet/DM00037051.pdf', packSize: 160, price: '24', },
  {
 manufacturer: 'Microchip', mpn: 'ATMEGA328P-AU', ...GENRES.MICROCONTROLLERS, package: 'TQFP-32', descriptionEn: 'AVR MCU, 8 bits, 32 KB of flash', descriptionZh: '8 位 AVR 单片机，32 KB 闪存', datasheet: 'http://ww1.microchip.com/downloads/en/DeviceDoc/ATmega328_P%20AVR%20MCU%20with%20picoPower%20Technology%20Data%20Sheet%2040001984A.pdf', distributorCodes: ['C14877'], packSize: 250, price: '16', },
  {
 manufacturer: 'GigaDevice', mpn: 'GD32F103C8T6', ...GENRES.MICROCONTROLLERS, package: 'LQFP-48', descriptionEn: 'Cortex-M3 MCU, 108 MHz, 64 KB of flash', descriptionZh: 'Cortex-M3 单片机，108 MHz，64 KB 闪存', datasheet: 'https://www.gd32mcu.com/data/documents/datasheet/GD32F103xx_Datasheet_Rev2.15.pdf', packSize: 250, price: '5.5', },
  {
 manufacturer: 'GigaDevice', mpn: 'GD32F130G6U6TR', ...GENRES.MICROCONTROLLERS, package: 'QFN-28', descriptionEn: 'Compact Cortex-M3 MCU, 32 KB of flash', descriptionZh: '小封装 Cortex-M3 单片机，32 KB 闪存', packSize: 3000, price: '5', supply: 'unlisted', },
  {
 manufacturer: 'WCH', mpn: 'CH32V003F4P6', ...GENRES.MICROCONTROLLERS, package: 'TSSOP-20', descriptionEn: 'RISC-V MCU, 48 MHz, 16 KB of flash', descriptionZh: 'RISC-V 单片机，48 MHz，16 KB 闪存', datasheet: 'https://www.wch-ic.com/downloads/CH32V003DS0_PDF.html', packSize: 70, price: '1', },
  {
 manufacturer: 'WCH', mpn: 'CH340C', ...GENRES.INTERFACE, package: 'SOP-16', descriptionEn: 'USB serial converter, clock built in', descriptionZh: 'USB 转串口芯片，内置时钟', distributorCodes: ['C84681'], packSize: 50, price: '2.8', },
  {
 manufacturer: 'Espressif', mpn: 'ESP32-S3-WROOM-1-N8R8', ...GENRES.WIRELESS_SOCS_AND_MODULES, package: 'Module 18x25.5 mm', descriptionEn: 'Radio module (Wi-Fi, BLE), 8 MB flash, 8 MB PSRAM', descriptionZh: 'Wi-Fi 蓝牙模组，8 MB 闪存，8 MB PSRAM', datasheet: 'https://www.espressif.com/sites/default/files/documentation/esp32-s3-wroom-1_wroom-1u_datasheet_en.pdf', packSize: 650, price: '28', },
  {
 manufacturer: 'Espressif', mpn: 'ESP32-C3FH4', ...GENRES.WIRELESS_SOCS_AND_MODULES, package: 'QFN-32', descriptionEn: 'Radio SoC (Wi-Fi, BLE), RISC-V core, 4 MB flash', descriptionZh: 'RISC-V Wi-Fi 蓝牙芯片，内置 4 MB 闪存', datasheet: 'https://www.espressif.com/sites/default/files/documentation/esp32-c3_datasheet_en.pdf', packSize: 5000, price: '9.5', supply: 'wanted', },
  {
 manufacturer: 'Winbond', mpn: 'W25Q128JVSIQ', ...GENRES.MEMORY, package: 'SOIC-8 208 mil', descriptionEn: 'Serial NOR flash, 128 Mbit, quad SPI', descriptionZh: '四线 SPI NOR 闪存，128 Mbit', distributorCodes: ['C97521'], packSize: 2000, price: '14', },
  {
 manufacturer: 'Advanced Monolithic Systems', mpn: 'AMS1117-3.3', ...GENRES.POWER_MANAGEMENT, package: 'SOT-223', descriptionEn: 'Linear regulator, 3.3 V, 1 A', descriptionZh: '线性稳压器，3.3 V，1 A', datasheet: 'http://www.advanced-monolithic.com/pdf/ds1117.pdf', distributorCodes: ['C6186'], packSize: 2500, price: '1.6', },
  {
 manufacturer: 'Diodes Incorporated', mpn: 'AP2112K-3.3TRG1', ...GENRES.POWER_MANAGEMENT, package: 'SOT-23-5', descriptionEn: 'LDO regulator, 3.3 V, 600 mA, switchable', descriptionZh: '带使能的 LDO，3.3 V，600 mA', datasheet: 'https://www.diodes.com/assets/Datasheets/AP2112.pdf', distributorCodes: ['C51118'], packSize: 3000, price: '0.7', },
  {
 manufacturer: 'Torex', mpn: 'XC6206P332MR-G', ...GENRES.POWER_MANAGEMENT, package: 'SOT-23', descriptionEn: 'Micropower LDO regulator, 3.3 V, 200 mA', descriptionZh: '低功耗 LDO，3.3 V，200 mA', datasheet: 'https://www.torexsemi.com/file/xc6206/XC6206.pdf', distributorCodes: ['C5446'], packSize: 3000, price: '0.74', },
  {
 manufacturer: 'Texas Instruments', mpn: 'LP5907SNX-3.3/NOPB', ...GENRES.POWER_MANAGEMENT, package: 'X2SON-4', descriptionEn: 'Quiet LDO regulator, 3.3 V, 250 mA', descriptionZh: '低噪声 LDO，3.3 V，250 mA', datasheet: 'http://www.ti.com/lit/ds/symlink/lp5907.pdf', packSize: 3000, price: '1.2', },
  {
 manufacturer: 'Analog Devices', mpn: 'LT1761ES5-3.3#TRPBF', ...GENRES.POWER_MANAGEMENT, package: 'TSOT-23-5', descriptionEn: 'Quiet LDO regulator, 3.3 V, 100 mA', descriptionZh: '低噪声 LDO，3.3 V，100 mA', datasheet: 'https://www.analog.com/media/en/technical-documentation/data-sheets/1761sff.pdf', packSize: 2500, price: '11', supply: 'scarce', },
  {
 manufacturer: 'Texas Instruments', mpn: 'TLV62569DRLR', ...GENRES.POWER_MANAGEMENT, package: 'SOT-563', descriptionEn: 'Buck converter, synchronous, 2 A', descriptionZh: '同步降压芯片，2 A', datasheet: 'http://www.ti.com/lit/ds/symlink/tlv62569.pdf', packSize: 3000, price: '0.7', },
  {
 manufacturer: 'TOPPOWER', mpn: 'TP4056-42-ESOP8', ...GENRES.POWER_MANAGEMENT, package: 'ESOP-8', descriptionEn: 'Single-cell lithium charger, linear, 1 A', descriptionZh: '单节锂电池线性充电芯片，1 A', distributorCodes: ['C16581'], packSize: 4000, price: '1.3', },
  {
 manufacturer: 'NXP', mpn: 'TJA1051TK/3,118', ...GENRES.INTERFACE, package: 'HVSON-8', descriptionEn: 'CAN transceiver, high speed, separate I/O supply', descriptionZh: '高速 CAN 收发器，独立 I/O 电源', datasheet: 'http://www.nxp.com/documents/data_sheet/TJA1051.pdf', packSize: 6000, price: '4.5', },
  {
 manufacturer: 'Analog Devices', mpn: 'MAX232ESE+T', ...GENRES.INTERFACE, package: 'SOIC-16', descriptionEn: 'RS-232 transceiver, two channels, 5 V', descriptionZh: '双通道 RS-232 收发器，5 V', packSize: 2500, price: '9.2', supply: 'unlisted', },
  {
 manufacturer: 'Silicon Labs', mpn: 'CP2102N-A02-GQFN24R', ...GENRES.INTERFACE, package: 'QFN-24', descriptionEn: 'USB serial converter', descriptionZh: 'USB 转串口芯片', datasheet: 'https://www.silabs.com/documents/public/data-sheets/cp2102n-datasheet.pdf', packSize: 2500, price: '10', },
  {
 manufacturer: 'Nexperia', mpn: '74HC595D,118', ...GENRES.LOGIC_AND_DRIVERS, package: 'SOIC-16', descriptionEn: 'Latched shift register, 8 bits', descriptionZh: '8 位带锁存移位寄存器', distributorCodes: ['C5947'], packSize: 2500, price: '1.8', },
  {
 manufacturer: 'Texas Instruments', mpn: 'NE555DR', ...GENRES.CLOCKS_AND_TIMERS, package: 'SOIC-8', descriptionEn: '555 timer, bipolar', descriptionZh: '双极型 555 定时器', datasheet: 'http://www.ti.com/lit/ds/symlink/ne555.pdf', distributorCodes: ['C7593'], packSize: 2500, price: '1.1', },
  {
 manufacturer: 'onsemi', mpn: 'LM358DR2G', ...GENRES.AMPLIFIERS, package: 'SOIC-8', descriptionEn: 'Two op-amps for everyday use', descriptionZh: '通用双运放', distributorCodes: ['C7950'], packSize: 2500, price: '0.51', },
  {
 manufacturer: 'Analog Devices', mpn: 'DS18B20+', ...GENRES.SENSORS, package: 'TO-92', descriptionEn: 'Temperature sensor on a 1-Wire bus', descriptionZh: '单总线数字温度传感器', datasheet: 'http://datasheets.maximintegrated.com/en/ds/DS18B20.pdf', packSize: 2000, price: '9', supply: 'scarce', },
];
