import * as z from 'zod';

export const requestIdSchema = z.union([z.int(), z.string().max(64), z.null()]).default(null);
export type RequestId = z.output<typeof requestIdSchema>;

/** Null unless the text is a JSON object. */
export function parseJson(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && !Array.isArray(value)
      ? (value as Record<string, unknown> | null)
      : null;
  } catch {
    return null;
  }
}
