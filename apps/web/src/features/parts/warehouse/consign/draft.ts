import { newLineSchema, validate, type FieldMessages, type Message, type NewLine } from '@partbook/contracts';
import { normaliseDecimal } from '@/shared/forms/normalise';

const DETAIL_CHARACTERS = 60;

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

export function isBlank({ mpn, manufacturer, quantity, dateCode, price }: DraftLine): boolean {
  return [mpn, manufacturer, quantity, dateCode, price ?? ''].every((text) => text.trim() === '');
}

export function asNewLine(line: DraftLine): NewLine {
  const { mpn, manufacturer, grade, dateCode, packaging } = line;
  return {
    mpn,
    manufacturer,
    grade,
    quantity: normaliseDecimal(line.quantity),
    dateCode,
    price: normaliseDecimal(line.price ?? '') || null,
    // A list's cell may be longer, and the form has no field in which to shorten it.
    packaging: packaging?.slice(0, DETAIL_CHARACTERS),
    package: line.package?.slice(0, DETAIL_CHARACTERS),
  };
}

/** The line's whole packs, and its other pieces as a line of grade B. */
export function splitPacks(line: DraftLine, loose: bigint): DraftLine[] {
  const sealed = BigInt(normaliseDecimal(line.quantity)) - loose;
  const opened: DraftLine = { ...line, grade: 'B', quantity: String(loose), packaging: '' };
  return sealed === 0n ? [opened] : [{ ...line, quantity: String(sealed) }, opened];
}

export function errorsOf(line: DraftLine): FieldMessages {
  const result = validate(newLineSchema, asNewLine(line));
  return result.ok ? {} : result.fields;
}
