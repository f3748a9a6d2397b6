import { messages, translate } from '@partbook/contracts';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { useText as useBomText } from '@/features/parts/bom/texts';
import { i18n } from '@/shared/i18n/language';

type Texts = Record<string, string>;

const english = import.meta.glob<Texts>('../src/**/locales/en.ts', { eager: true, import: 'en' });
const chinese = import.meta.glob<Texts>('../src/**/locales/zh.ts', { eager: true, import: 'zh' });

function placeholdersOf(texts: Texts = {}) {
  return Object.fromEntries(
    Object.entries(texts)
      .filter(([key]) => !key.endsWith('_one'))
      .map(([key, text]) => [key, text.match(/{{\w+}}/g)?.sort()]),
  );
}

test.each(Object.keys(english))('%s has a Chinese twin with the same placeholders', (path) => {
  const twin = chinese[path.replace(/en\.ts$/, 'zh.ts')];
  expect(placeholdersOf(twin)).toStrictEqual(placeholdersOf(english[path]));
});

/** These name a thing. Any other placeholder is taken for a count. */
const NAME_PLACEHOLDERS = new Set([
  'unit',
  'symbol',
  'mpn',
  'site',
  'network',
  'txid',
  'operator',
  'row',
  'currency',
]);
const NOT_PLURALS = new Set(['is', 'was', 'has', 'as', 'its', 'this', 'plus', 'does']);
const PLACEHOLDER_AND_WORDS = /{(\w+)}+(?=((?: [a-z]+){1,2}))/gi;

function hasFixedPlural(text: string) {
  return [...text.matchAll(PLACEHOLDER_AND_WORDS)].some(([, name, following]) => {
    const words = following.trim().split(' ');
    if (NAME_PLACEHOLDERS.has(name) || NOT_PLURALS.has(words[0])) return false;
    return words.some((word) => /[^s]s$/.test(word) && !NOT_PLURALS.has(word));
  });
}

test('a number before a plural noun is recognised', () => {
  expect(['Quote {{count}} lines', '{limit} open orders'].filter(hasFixedPlural)).toHaveLength(2);
  expect(['Lines: {{count}}', '{unit} exists', '{id} was paid'].filter(hasFixedPlural)).toEqual([]);
});

test('no English text of the site or the console puts a number before a fixed plural', () => {
  const fixed = Object.values(english).flatMap((texts) =>
    Object.entries(texts).filter(([key]) => !(key.replace(/_other$/, '') + '_one' in texts)),
  );
  expect(fixed.map(([, text]) => text).filter(hasFixedPlural)).toEqual([]);
});

test('no English message of the server does', () => {
  const fixed = Object.values(messages).flatMap(({ en }) => (typeof en === 'string' ? [en] : []));
  expect(fixed.filter(hasFixedPlural)).toEqual([]);
});

test('the forms of a message are picked by a value that it shows', () => {
  const plurals = Object.values(messages).flatMap(({ en }) => (typeof en === 'string' ? [] : [en]));
  expect(plurals.filter(({ count, other }) => !other.includes(`{${count}}`))).toEqual([]);
});

test.each([
  [1, 'At most 1 decimal'],
  ['1', 'At most 1 decimal'],
  [0, 'At most 0 decimals'],
  [8, 'At most 8 decimals'],
])('a message with the number %j reads "%s"', (limit, text) => {
  expect(translate({ key: 'tooManyDecimals', values: { limit } }, 'en')).toBe(text);
});

test.each([
  ['en', 1, /^Quote 1 line$/],
  ['en', 2, /^Quote 2 lines$/],
  ['zh', 1, /1 行/],
])('a text in %s with the count %i matches %s', async (language, count, text) => {
  await i18n.changeLanguage(language);
  const Label = () => useBomText()('quoteLines', { count });
  expect(renderToString(createElement(Label))).toMatch(text);
});
