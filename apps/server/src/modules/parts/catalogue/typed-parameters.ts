import {
  UNKNOWN_PARAMETER,
  formatPower,
  formatValue,
  type PassiveKind,
  type TypedParameters,
} from '@partbook/contracts';
import { invalidField } from '../../../platform/app-error';
import {
  readCurrentCell,
  readDielectricCell,
  readPowerCell,
  readSizeCell,
  readToleranceCell,
  readValueCell,
  readVoltageCell,
} from '../parameters/cells';
import type { ParameterOverrides } from './part-index';

/** An operator's words as overrides. `knownKind` is the part's kind unless they choose another. */
export function readTypedParameters(
  typed: TypedParameters,
  knownKind: PassiveKind | null,
): ParameterOverrides {
  if (typed.kind === 'NONE') return { kind: null };
  const kind = typed.kind || knownKind;

  function read<Value>(
    field: Exclude<keyof TypedParameters, 'kind'>,
    reader: (text: string) => Value | null,
  ): Value | null | undefined {
    const text = typed[field].normalize('NFKC').trim();
    if (!text) return undefined;
    if (kind === null) throw invalidField('kind', { key: 'parameterNeedsKind' });
    if (text === UNKNOWN_PARAMETER) return null;
    const value = reader(text);
    if (value === null) throw invalidField(field, { key: 'catalogueCellUnreadable', values: { cell: text } });
    return value;
  }

  return {
    // A value means nothing without its kind, which a later import could change.
    kind: typed.kind || (typed.value.trim() ? kind : undefined),
    value: read('value', (text) => {
      const found = readValueCell(text, kind);
      return found?.kind === kind ? found.value : null;
    }),
    size: read('size', readSizeCell),
    tolerance: read('tolerance', readToleranceCell),
    voltage: read('voltage', readVoltageCell),
    power: read('power', readPowerCell),
    current: read('current', readCurrentCell),
    dielectric: read('dielectric', readDielectricCell),
  };
}

/** Words that `readTypedParameters` reads as these overrides. */
export function asTyped(overrides: ParameterOverrides): TypedParameters {
  const { kind, value, size, tolerance, voltage, power, current, dielectric } = overrides;
  return {
    kind: kind === null ? 'NONE' : (kind ?? ''),
    value: kind ? written(value, (figure) => formatValue(kind, figure)) : '',
    size: written(size, String),
    tolerance: written(tolerance, (percent) => `${percent}%`),
    voltage: written(voltage, (volts) => `${volts} V`),
    power: written(power, formatPower),
    current: written(current, (amperes) => `${amperes} A`),
    dielectric: written(dielectric, String),
  };
}

function written<Value>(value: Value | null | undefined, format: (value: Value) => string): string {
  if (value === undefined) return '';
  return value === null ? UNKNOWN_PARAMETER : format(value);
}
