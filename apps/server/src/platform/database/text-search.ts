import type { Database } from './database';

/**
 * A filter for a column that holds `text` anywhere, in either letter case. Both databases read it as a LIKE pattern,
 * so `_` is any one character and `%` any number of them.
 */
export function containing({ driver }: Database, text: string): { contains: string } {
  // SQLite's LIKE ignores case by itself, and its client refuses `mode`.
  if (driver.provider === 'sqlite') return { contains: text };
  const filter = { contains: text.replaceAll('\\', '\\\\'), mode: 'insensitive' };
  return filter;
}
