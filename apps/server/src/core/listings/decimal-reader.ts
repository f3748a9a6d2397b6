import { ZERO, type FieldMessages, type Message, type Units } from '@partbook/contracts';
import { readUnits } from '../money';
import { accept, type Outcome } from '../outcome';

/** Reads the many decimals of one form, and collects every fault so that they are reported together. */
export class DecimalReader {
  private readonly faults: FieldMessages = {};

  units(field: string, text: string, scale: number, decimals: number = scale): Units {
    const read = readUnits(field, text, scale, decimals);
    if (read.ok) return read.value;
    Object.assign(this.faults, read.fields);
    return ZERO;
  }

  optional(field: string, text: string | null, scale: number): Units | null {
    return text === null ? null : this.units(field, text, scale);
  }

  fault(field: string, message: Message): void {
    this.faults[field] ??= message;
  }

  requireOrdered(field: string, minimum: bigint | null, maximum: bigint | null): void {
    if (minimum !== null && maximum !== null && minimum > maximum)
      this.fault(field, { key: 'minimumAboveMaximum' });
  }

  outcome<Value>(value: Value): Outcome<Value> {
    if (Object.keys(this.faults).length === 0) return accept(value);
    return { ok: false, error: 'VALIDATION', fields: this.faults };
  }
}
