import type { KeyboardEvent } from 'react';

/** Safari ends the composition before it sends the key, and marks the key only with this code. */
const IME_KEY_CODE = 229;

/** The Enter that picks a word in an input method must not submit the form. */
export function ignoreEnterWhileComposing(event: KeyboardEvent): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
  if (event.key === 'Enter' && isComposing) event.preventDefault();
}
