import * as z from 'zod';
import type { MessageKey } from '../messages/catalogue';
import { foldTyped } from '../typed-text';
import { says } from '../validation';
import { plainText, uploadIdSchema } from './primitives';

type TextField = z.ZodPipe<z.ZodString, z.ZodString>;

/** A line of text that must be given. `missing` asks for it. */
export function requiredText(missing: MessageKey, maxCharacters: number): TextField {
  return z.string(says(missing)).trim().min(1, says(missing)).pipe(plainText(maxCharacters));
}

/** A line of text that is empty unless it is given. */
export function optionalText(maxCharacters: number): z.ZodDefault<z.ZodString> {
  return plainText(maxCharacters).trim().default('');
}

/** A number from a card or document, as people type it: in groups, in lower case or at full width. */
export function foldNumber(typed: string): string {
  return foldTyped(typed)
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
}

export function typedNumber(missing: MessageKey): TextField {
  return z.string(says(missing)).overwrite(foldNumber).min(1, says(missing)).pipe(plainText(40));
}

/** The id of an uploaded image. */
export function requiredImage(missing: MessageKey): TextField {
  return z.string(says(missing)).min(1, says(missing)).pipe(uploadIdSchema);
}

/** For a rule that reads several fields. It runs once those are valid, while others may still be blank. */
export function faultOn(field: string, key: MessageKey, alsoReads: string[]): z.core.$ZodCustomParams {
  const read: PropertyKey[] = [field, ...alsoReads];
  return {
    ...says(key),
    path: [field],
    when: ({ issues }) => issues.every(({ path: [faulty] = [] }) => faulty && !read.includes(faulty)),
  };
}
