import type { PartFields } from '@partbook/contracts';

/** Demo data. The part numbers are real, or follow a maker's scheme; prices and pack sizes are rough, and the stock is invented. */
export interface DemoPart extends PartFields {
  packSize: number;
  /** CNY for one loose piece. */
  price: string;
  /** Left out, both grades are in stock. A `wanted` part has bids only, and a `shelf` part one ask and no past. */
  supply?: 'featured' | 'scarce' | 'wanted' | 'shelf' | 'unlisted';
}

export const GENRES = {
  MICROCONTROLLERS: { genreZh: '单片机', genreEn: 'Microcontrollers' },
  INTERFACE: { genreZh: '接口芯片', genreEn: 'Interface' },
  WIRELESS_SOCS_AND_MODULES: { genreZh: '无线芯片与模组', genreEn: 'Wireless SoCs and modules' },
  MEMORY: { genreZh: '存储器', genreEn: 'Memory' },
  POWER_MANAGEMENT: { genreZh: '电源管理', genreEn: 'Power management' },
  LOGIC_AND_DRIVERS: { genreZh: '逻辑与驱动', genreEn: 'Logic and drivers' },
  CLOCKS_AND_TIMERS: { genreZh: '时钟与定时', genreEn: 'Clocks and timers' },
  AMPLIFIERS: { genreZh: '运算放大器', genreEn: 'Amplifiers' },
  SENSORS: { genreZh: '传感器', genreEn: 'Sensors' },
  MOSFETS: { genreZh: '场效应管', genreEn: 'MOSFETs' },
  DIODES: { genreZh: '二极管', genreEn: 'Diodes' },
  CIRCUIT_PROTECTION: { genreZh: '保护器件', genreEn: 'Circuit protection' },
  CAPACITORS: { genreZh: '电容', genreEn: 'Capacitors' },
  RESISTORS: { genreZh: '电阻', genreEn: 'Resistors' },
  FERRITE_BEADS: { genreZh: '磁珠', genreEn: 'Ferrite beads' },
  LEDS: { genreZh: '发光二极管', genreEn: 'LEDs' },
  CRYSTALS: { genreZh: '晶振', genreEn: 'Crystals' },
  CONNECTORS: { genreZh: '连接器', genreEn: 'Connectors' },
  SWITCHES: { genreZh: '开关', genreEn: 'Switches' },
};
