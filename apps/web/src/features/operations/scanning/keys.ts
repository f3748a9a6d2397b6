import { useEffect, useEffectEvent, type KeyboardEvent as ReactKeyboardEvent } from 'react';

const [GS, RS, EOT] = ['\u001d', '\u001e', '\u0004'];
/** A scanner types a control character as Ctrl and a key. The browser would take Ctrl+6 and Ctrl+D as its own. */
const WITH_CONTROL: Record<string, string> = { BracketRight: GS, Digit6: RS, KeyD: EOT };
const LABEL_HEADER = '[)>';

/** The separator that a key stands for in the middle of a reel's label, if any. */
export function separatorOf(
  { ctrlKey, altKey, code, key }: ReactKeyboardEvent,
  typed: string,
): string | undefined {
  if (!typed.includes(LABEL_HEADER)) return undefined;
  if (ctrlKey && !altKey) return WITH_CONTROL[code];
  return key === 'Tab' || /^F\d+$/.test(key) ? GS : undefined;
}

/** Hears the keys that are pressed while no dialog is open. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const hasDialog = [...document.querySelectorAll('[role=dialog]')].some((dialog) =>
      dialog.checkVisibility(),
    );
    if (!hasDialog && !event.defaultPrevented) onKey(event);
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('keydown', (event) => hear(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Whether a key types a character that no field would take. Space is left to press buttons. */
export function isStrayCharacter({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const isInField =
    target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox])');
  return !isInField && /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey;
}
