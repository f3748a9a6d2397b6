import { exactKey } from '@partbook/contracts';
import { readEciaLabel } from './ecia';
import { labelFromFields, type ReelLabel } from './reel-label';

/** A value may hold commas, as in LM75BD,118, so only one that a key follows ends it. */
const LCSC_PAIR = /[{,]\s*([a-z]+):(.*?)(?=,\s*[a-z]+:|\}?$)/gi;
/** The linear barcodes beside a 2D one each hold one field, with its identifier. */
const LINEAR_FIELD = /^(?:(1?P|1T)(.+)|(Q)(\d{1,9})|(9D|10D)(\d{4}.{0,3}))$/i;

/** Reads what a scanner typed. `mpns` are the exact keys of the parts that it may name. */
export function readLabel(scanned: string, mpns: string[]): ReelLabel {
  // A Chinese input method widens punctuation.
  const text = scanned.normalize('NFKC').replaceAll('【', '[').replaceAll('》', '>').trim();
  return readEciaLabel(text, mpns) ?? readLcscLabel(text) ?? readLinearCode(text, mpns);
}

/** Such as {pbn:PICK…,on:GB…,pc:C7950,pm:LM358DR2G,qty:50,…}. It has no date code or lot code. */
function readLcscLabel(text: string): ReelLabel | null {
  if (!text.startsWith('{')) return null;
  const values = new Map(
    Array.from(text.matchAll(LCSC_PAIR), ([, key = '', value]) => [key.toLowerCase(), value]),
  );
  return labelFromFields({ '1P': values.get('pm'), '30P': values.get('pc'), Q: values.get('qty') });
}

function readLinearCode(text: string, mpns: string[]): ReelLabel {
  const [identifier, value] = LINEAR_FIELD.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!identifier || mpns.includes(exactKey(text))) return { partNumbers: [text] };
  const label = labelFromFields({ [identifier.toUpperCase()]: value });
  // PIC16F84 is an MPN, and not the customer's number IC16F84.
  return identifier.toUpperCase() === 'P' ? { partNumbers: [text, ...label.partNumbers] } : label;
}
