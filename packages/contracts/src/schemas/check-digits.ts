const PRC_ID = /^[1-9]\d{5}((?:19|20)\d{2})(\d{2})(\d{2})\d{3}[\dX]$/;

/** The characters of a unified social credit code, in order of value. I, O, S, V and Z are not used. */
const CREDIT_CODE_ALPHABET = '0123456789ABCDEFGHJKLMNPQRTUWXY';

/** A PRC resident's number (GB 11643): a real date of birth, and an ISO 7064 MOD 11-2 check character. */
export function isPrcIdNumber(number: string): boolean {
  const [, year, month, day] = PRC_ID.exec(number) ?? [];
  if (!year) return false;
  const birth = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  if (!birth.toISOString().startsWith(`${year}-${month}-${day}`)) return false;

  let remainder = 0;
  for (const character of number) {
    remainder = (2 * remainder + (character === 'X' ? 10 : Number(character))) % 11;
  }
  return remainder === 1;
}

/** A unified social credit code (GB 32100). The weights are the powers of 3, modulo 31. */
export function isSocialCreditCode(code: string): boolean {
  const values = Array.from(code, (character) => CREDIT_CODE_ALPHABET.indexOf(character));
  if (values.length !== 18 || values.includes(-1)) return false;
  const check = values.pop() ?? 0;

  let sum = 0;
  let weight = 1;
  for (const value of values) {
    sum += value * weight;
    weight = (weight * 3) % 31;
  }
  return (sum + check) % 31 === 0;
}

/** China's 15 to 20 characters, a VAT ID after its country's letters, or a national number of 9 to 13 digits. */
export const TAX_NUMBER = /^([\dA-Z]{15,20}|[A-Z]{2}(?=.*\d)[\dA-Z]{2,13}|\d{9,13})$/;

export function hasCardShape(number: string): boolean {
  return /^\d{12,19}$/.test(number);
}

/** 12 to 19 digits that pass the Luhn check. */
export function isCardNumber(number: string): boolean {
  if (!hasCardShape(number)) return false;
  let sum = 0;
  for (let place = 0; place < number.length; place += 1) {
    const digit = Number(number[number.length - 1 - place]);
    const value = place % 2 === 0 ? digit : 2 * digit;
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}

export function hasIbanShape(number: string): boolean {
  return /^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(number);
}

/** An IBAN without its spaces (ISO 13616): with the first four characters moved to the end, it is 1 modulo 97. */
export function isIban(number: string): boolean {
  if (!hasIbanShape(number)) return false;
  const digits = Array.from(number.slice(4) + number.slice(0, 4), (character) => parseInt(character, 36));
  return BigInt(digits.join('')) % 97n === 1n;
}

/** A bank's SWIFT code (ISO 9362): the bank, its country, its place and perhaps its branch. */
export function isBic(code: string): boolean {
  return /^[A-Z\d]{4}[A-Z]{2}[A-Z\d]{2}([A-Z\d]{3})?$/.test(code);
}
