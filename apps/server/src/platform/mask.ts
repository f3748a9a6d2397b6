/** Enough of an ID, card or account for its owner to know it: at most 4 characters, and a third of it. */
export function mask(number: string): string {
  const characters = Array.from(number);
  const shown = Math.min(4, Math.floor(characters.length / 3));
  return `**** ${characters.slice(characters.length - shown).join('')}`.trim();
}
