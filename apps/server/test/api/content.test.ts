import {
  articleUpdateSchema,
  createClient,
  HELP_CATEGORIES,
  newArticleSchema,
  SITE_PAGES,
  validate,
} from '@partbook/contracts';
import { expect } from 'vitest';
import {
  createArticle,
  deleteArticle,
  listArticles,
  publishArticle,
  readArticle,
  updateArticle,
} from '../../src/modules/site/content/editing';
import { expectRefusal, openExchange, test, type Exchange } from '../support/exchange';

const TEXTS = {
  titleZh: '维护通知',
  titleEn: 'Maintenance',
  bodyZh: '第一行\n\n第二行',
  bodyEn: 'One\n\nTwo',
};
const ALL = { pageNo: 1, pageSize: 100 };

function readers({ url }: Exchange) {
  const reader = (language: 'zh' | 'en') =>
    createClient({ baseUrl: url, getLanguage: () => language, checkOutput: true });
  return { zh: reader('zh'), en: reader('en') };
}

function announce(exchange: Exchange, fields: object) {
  const article = newArticleSchema.parse({ kind: 'ANNOUNCEMENT', ...TEXTS, ...fields });
  return createArticle(exchange.running().services, article);
}

test('a new live exchange has help and marked legal templates in both languages, and no announcements', async () => {
  const { zh, en } = readers(await openExchange({ mode: 'live' }));
  const index = await en.helpArticles();
  expect([...new Set(index.map(({ category }) => category))]).toEqual(HELP_CATEGORIES);
  for (const { id } of index) {
    expect((await zh.helpArticle({ id })).body).toMatch(/\p{Script=Han}/u);
    expect((await en.helpArticle({ id })).body).toMatch(/^\P{Script=Han}+$/u);
  }
  for (const page of SITE_PAGES) {
    expect((await zh.sitePage({ page })).body.includes('这是模板')).toBe(page !== 'ABOUT');
    expect((await en.sitePage({ page })).body.includes('This is a template')).toBe(page !== 'ABOUT');
  }
  expect(await en.announcements()).toEqual({ content: [], totalElements: 0, pageNo: 1, pageSize: 20 });
});

test("an operator's edits and deletions survive a restart", async () => {
  const exchange = await openExchange();
  const { services } = exchange.running();
  for (const { id } of (await listArticles(services, { group: 'HELP', ...ALL })).content) {
    await deleteArticle(services, id);
  }
  const { id } = await exchange.api.sitePage({ page: 'PRIVACY' });
  await updateArticle(services, { ...(await readArticle(services, id)), ...TEXTS });
  await expectRefusal(deleteArticle(services, id), 'VALIDATION');

  await exchange.restart();
  const { zh } = readers(exchange);
  expect(await zh.helpArticles()).toEqual([]);
  expect(await zh.sitePage({ page: 'PRIVACY' })).toMatchObject({ title: TEXTS.titleZh, body: TEXTS.bodyZh });
  const pages = await listArticles(exchange.running().services, { group: 'PAGE', ...ALL });
  expect(pages.content.map(({ kind }) => kind)).toEqual(SITE_PAGES);
});

test("help is searched by every word of its text, in the reader's language", async () => {
  const { zh, en } = readers(await openExchange());
  const titles = async (reader: typeof en, q: string) =>
    (await reader.helpArticles({ q })).map(({ title }) => title);
  expect(await titles(en, 'Fund  ＰＡＳＳＷＯＲＤ')).toContain('Withdrawals and reviews');
  expect(await titles(zh, '资金密码')).toContain('提现与人工审核');
  for (const q of ['fund xylophone', '资金密码', '/uc/withdraw', '%']) {
    expect(await titles(en, q)).not.toContain('Withdrawals and reviews');
  }
});

test('announcements are hidden as drafts, and listed by when they were first published', async () => {
  const exchange = await openExchange();
  const { services } = exchange.running();
  const { en } = readers(exchange);
  const draft = await announce(exchange, { titleEn: 'Written first' });
  const early = await announce(exchange, { titleEn: 'Published first', published: true });
  await expectRefusal(en.announcement({ id: draft.id }), 'NOT_FOUND');
  expect((await en.announcements()).totalElements).toBe(1);

  await exchange.api.sandboxClock({ advanceSeconds: 60 });
  await publishArticle(services, { id: draft.id, published: true });
  await publishArticle(services, { id: early.id, published: false });
  await expectRefusal(en.announcement({ id: early.id }), 'NOT_FOUND');
  await updateArticle(services, { ...early, published: true });
  expect(await en.announcements({ pageNo: 2, pageSize: 1 })).toEqual({
    content: [{ id: early.id, title: 'Published first', time: early.time }],
    totalElements: 2,
    pageNo: 2,
    pageSize: 1,
  });
});

test('a missing article, one of another kind and bad input are refused by name', async () => {
  const exchange = await openExchange();
  const { services } = exchange.running();
  const help = await createArticle(
    services,
    newArticleSchema.parse({ kind: 'HELP', category: 'START', published: true, ...TEXTS }),
  );
  expect((await exchange.api.helpArticles())[0]?.id).toBe(help.id);
  for (const id of [help.id, '999999', '9000000000']) {
    await expectRefusal(exchange.api.announcement({ id }), 'NOT_FOUND');
  }
  await expectRefusal(exchange.api.helpArticle({ id: 'first' }), 'VALIDATION');
  await expectRefusal(updateArticle(services, { ...help, category: null }), 'VALIDATION');
  await expectRefusal(publishArticle(services, { id: '999999', published: true }), 'NOT_FOUND');

  expect(validate(newArticleSchema, { kind: 'HELP', ...TEXTS })).toEqual({
    ok: false,
    fields: { category: { key: 'required' } },
  });
  expect(validate(articleUpdateSchema, { ...help, bodyEn: 'a\0b', bodyZh: ' \n' })).toEqual({
    ok: false,
    fields: { bodyEn: { key: 'controlCharacters' }, bodyZh: { key: 'required' } },
  });
});
