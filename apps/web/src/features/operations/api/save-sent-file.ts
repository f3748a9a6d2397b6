import { saveFile } from '@/shared/browser/save-file';
import type { Outputs } from './trpc';

export function saveSentFile({ name, type, base64 }: Outputs['invoices']['file']): void {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  saveFile(new File([bytes], name, { type }));
}
