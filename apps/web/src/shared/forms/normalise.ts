import { foldTyped } from '@partbook/contracts';

/** Full-width letters and digits become plain ones, and surrounding spaces go. */
export function normaliseText(typed: string): string {
  return typed.normalize('NFKC').trim();
}

const GROUPED_THOUSANDS = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;

const DECIMAL_COMMA = /^(\d*|[1-9]\d{0,2}([. ]\d{3})+),\d*$/;
/** A thousand as this site writes it, and about one to a reader of decimal commas. */
const EITHER_WAY = /^[1-9]\d{0,2},\d{3}$/;

/** In such a locale, a phone's number pad has no point. */
const BROWSER_HAS_DECIMAL_COMMA =
  typeof document !== 'undefined' && (0.5).toLocaleString(navigator.language).includes(',');

/**
 * What people type or paste as a number, as a plain decimal. Anything doubtful is left for validation to refuse,
 * since a guess could be wrong a thousandfold: "1,5" where the browser writes a point, and "1,250" where it does not.
 */
export function normaliseDecimal(typed: string, hasDecimalComma = BROWSER_HAS_DECIMAL_COMMA): string {
  let text = foldTyped(typed).trim().replaceAll('。', '.');
  if (hasDecimalComma && EITHER_WAY.test(text)) return text;
  if (hasDecimalComma && DECIMAL_COMMA.test(text)) text = text.replace(/[. ]/g, '').replace(',', '.');
  const ungrouped = GROUPED_THOUSANDS.test(text) ? text.replace(/[, ]/g, '') : text;
  return ungrouped.replace(/^\.(?=\d)/, '0.').replace(/^(\d+)\.$/, '$1');
}
