import * as z from 'zod';

export const requestIdSchema = z.union([z.int(), z.string().max(64), z.null()]).default(null);

/** Null unless the text is a JSON object. */
export function parseJson(text: string): Record<string, unknown> | null {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    return null;
  }
}
