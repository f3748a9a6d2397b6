import { expect, type Page } from '@playwright/test';

const CONTROL_KEYS: Record<string, string> = {
  '\u001d': 'Control+BracketRight',
  '\u001e': 'Control+Shift+Digit6',
  '\u0004': 'Control+KeyD',
};

export function reelLabel(mpn: string, quantity: number, dateCode: string, lotCode: string) {
  return `[)>\u001e06\u001d1P${mpn}\u001dQ${quantity}\u001d9D${dateCode}\u001d1T${lotCode}\u001e\u0004`;
}

/** Types as a handheld scanner does: wherever the focus is, and then Enter. */
export async function scan({ keyboard }: Page, text: string) {
  for (const piece of text.split(/(\p{Cc})/u)) {
    const key = CONTROL_KEYS[piece];
    // A field's first key shows where the typing lands. Pressing the rest would only take longer.
    await (key ? keyboard.press(key) : keyboard.type(piece.slice(0, 1)));
    if (!key && piece.length > 1) await keyboard.insertText(piece.slice(1));
  }
  await keyboard.press('Enter');
}

export const scanOutcome = (page: Page) => page.getByRole('status', { name: /^(Scan|扫码)$/ });

/** Reaches a button with the Tab key alone, and presses it. */
export async function tabTo(page: Page, name: string, key = 'Tab') {
  const button = page.getByRole('button', { name, exact: true }).last();
  await expect(button).toBeEnabled();
  const isReached = async () => {
    await page.keyboard.press(key);
    return button.evaluate((element) => element === document.activeElement);
  };
  await expect.poll(isReached, { intervals: [0] }).toBe(true);
  await page.keyboard.press('Enter');
}
