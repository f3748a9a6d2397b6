import { expect, test } from 'vitest';

type Texts = Record<string, string>;

const english = import.meta.glob<Texts>('../src/**/locales/en.ts', { eager: true, import: 'en' });
const chinese = import.meta.glob<Texts>('../src/**/locales/zh.ts', { eager: true, import: 'zh' });

function placeholdersOf(texts: Texts = {}) {
  return Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, text.match(/{{\w+}}/g)?.sort()]),
  );
}

test.each(Object.keys(english))('%s has a Chinese twin with the same placeholders', (path) => {
  const twin = chinese[path.replace(/en\.ts$/, 'zh.ts')];
  expect(placeholdersOf(twin)).toStrictEqual(placeholdersOf(english[path]));
});
