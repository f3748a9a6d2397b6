import { dateCodeSchema, lotDetailsSchema, positivePiecesSchema } from '@partbook/contracts';

/** What a maker's or distributor's label says. */
export interface ReelLabel {
  /** The texts that may be its MPN, likeliest first. */
  partNumbers: string[];
  quantity?: string;
  dateCode?: string;
  makerLotCode?: string;
  /** Its separators were missing, so where a field ends had to be inferred. */
  isInferred?: boolean;
}

/** A label's values by their ANSI MH10.8.2 data identifier. */
export type LabelFields = Partial<Record<string, string>>;

/** How a label says "not traceable". */
const NO_VALUE = /^(N\/?[TA])?$/i;

/** Texas Instruments adds a digit to its year and week, as in 2412+5. With it, the lot would meet no buyer's date. */
const AFTER_WEEK = /(?<=^\d{4})\+\d$/;

function given(text: string | undefined): string | undefined {
  return text === undefined || NO_VALUE.test(text.trim()) ? undefined : text.trim();
}

/** A value that a lot could not store is left out. */
export function labelFromFields(fields: LabelFields): ReelLabel {
  const quantity = positivePiecesSchema.safeParse(given(fields.Q)).data;
  const dateCode = given(fields['9D']) ?? given(fields['10D']) ?? given(fields.D);
  return {
    partNumbers: [fields['1P'], fields.P, fields['30P']].flatMap((text) => given(text) ?? []),
    quantity: quantity && String(BigInt(quantity)),
    dateCode: dateCodeSchema.safeParse(dateCode?.replace(AFTER_WEEK, '')).data,
    makerLotCode: lotDetailsSchema.shape.makerLotCode.safeParse(given(fields['1T'])).data || undefined,
  };
}
