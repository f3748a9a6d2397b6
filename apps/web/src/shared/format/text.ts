const SHORT_CHARACTERS = 4;

export function shorten(text: string): string {
  const characters = Array.from(text);
  return characters.length > SHORT_CHARACTERS ? `${characters.slice(0, SHORT_CHARACTERS).join('')}…` : text;
}

export function splitSymbol(symbol: string): { base: string; quote: string } {
  const [base = '', quote = ''] = symbol.split('/');
  return { base, quote };
}

export function classNames(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
