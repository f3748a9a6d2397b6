import { newLineSchema, validate, type FieldMessages, type Message, type NewLine } from '@partbook/contracts';
import { normaliseDecimal } from '@/shared/forms/normalise';

/** A line as it is being typed. */
export interface DraftLine extends NewLine {
  /** Warnings from reading the stock list. */
  warnings: Message[];
}

export const BLANK_LINE: DraftLine = {
  mpn: '',
  manufacturer: '',
  grade: 'B',
  quantity: '',
  dateCode: '',
  warnings: [],
};

export function isBlank({ mpn, manufacturer, quantity, dateCode }: DraftLine): boolean {
  return [mpn, manufacturer, quantity, dateCode].every((text) => text.trim() === '');
}

export function asNewLine({ mpn, manufacturer, grade, quantity, dateCode }: DraftLine): NewLine {
  return { mpn, manufacturer, grade, quantity: normaliseDecimal(quantity), dateCode };
}

export function errorsOf(line: DraftLine): FieldMessages {
  const result = validate(newLineSchema, asNewLine(line));
  return result.ok ? {} : result.fields;
}
