import { formatPower, formatTolerance, formatValue, type PassiveParameters } from '@partbook/contracts';
import { defineTexts, type Translation } from './define-texts';

const en = {
  kind: 'Kind',
  RESISTOR: 'Chip resistor',
  CAPACITOR: 'Ceramic capacitor',
  INDUCTOR: 'Chip inductor',
  value: 'Value',
  valueOfRESISTOR: 'Resistance',
  valueOfCAPACITOR: 'Capacitance',
  valueOfINDUCTOR: 'Inductance',
  size: 'Chip size',
  tolerance: 'Tolerance',
  voltage: 'Rated voltage',
  power: 'Rated power',
  current: 'Rated current',
  dielectric: 'Dielectric',
  rohs: 'RoHS',
  compliant: 'Compliant',
  notCompliant: 'Not compliant',
  msl: 'Moisture sensitivity',
  lifecycle: 'Life cycle',
  ACTIVE: 'Active',
  NRND: 'Not for new designs',
  EOL: 'End of life announced',
  OBSOLETE: 'Obsolete',
} as const;

const zh: Translation<typeof en> = {
  kind: '元件类型',
  RESISTOR: '贴片电阻',
  CAPACITOR: '贴片陶瓷电容',
  INDUCTOR: '贴片电感',
  value: '标称值',
  valueOfRESISTOR: '阻值',
  valueOfCAPACITOR: '容值',
  valueOfINDUCTOR: '电感值',
  size: '贴片尺寸',
  tolerance: '精度',
  voltage: '额定电压',
  power: '额定功率',
  current: '额定电流',
  dielectric: '材质',
  rohs: 'RoHS',
  compliant: '符合',
  notCompliant: '不符合',
  msl: '湿敏等级',
  lifecycle: '生命周期',
  ACTIVE: '量产',
  NRND: '不推荐用于新设计',
  EOL: '即将停产',
  OBSOLETE: '已停产',
};

export const useParameterText = defineTexts('parameters', { en, zh });

export const FIGURES = ['value', 'size', 'tolerance', 'voltage', 'power', 'current', 'dielectric'] as const;

/** Null where it is not known. It reads the same in both languages. */
export function formatFigure(parameters: PassiveParameters, name: (typeof FIGURES)[number]): string | null {
  if (name === 'size' || name === 'dielectric') return parameters[name];
  const figure = parameters[name];
  if (figure === null) return null;
  if (name === 'value') return formatValue(parameters.kind, figure);
  if (name === 'tolerance') return formatTolerance(figure);
  if (name === 'power') return formatPower(figure);
  return `${figure} ${name === 'voltage' ? 'V' : 'A'}`;
}
