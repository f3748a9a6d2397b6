// Browsers may deny or fill their storage. The site then works on, and forgets when it is closed.

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch (error) {
    console.warn(`Cannot read ${key}`, error);
    return null;
  }
}

export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? 'null');
  } catch (error) {
    console.warn(`Cannot read ${key}`, error);
    return null;
  }
}

/** Null removes the key. */
export function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch (error) {
    console.warn(`Cannot store ${key}`, error);
  }
}

export function writeJson(key: string, value: unknown): void {
  writeText(key, value === null ? null : JSON.stringify(value));
}
