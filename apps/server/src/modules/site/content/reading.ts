import {
  fillArticleText,
  HELP_CATEGORIES,
  type Article,
  type ArticleKind,
  type Headline,
  type HelpCategory,
  type HelpHeadline,
  type Language,
  type Page,
  type PageQuery,
} from '@partbook/contracts';
import type { Article as ArticleRow } from '@partbook/prisma/sqlite';
import { AppError } from '../../../platform/app-error';
import { readPage } from '../../../platform/database/paging';
import { rowId } from '../../../platform/database/row-id';
import type { Views } from '../../../views/views';
import type { Services } from '../../services';

const HEADLINE = { id: true, titleZh: true, titleEn: true, time: true, category: true } as const;

function headlineOf(
  views: Views,
  row: Pick<ArticleRow, keyof typeof HEADLINE>,
  language: Language,
): Headline {
  const title = fillArticleText(language === 'zh' ? row.titleZh : row.titleEn, views, language);
  return { id: String(row.id), title, time: Number(row.time) };
}

export function readAnnouncements(
  { database, views }: Services,
  page: PageQuery,
  language: Language,
): Promise<Page<Headline>> {
  const { article } = database.prisma;
  const where = { kind: 'ANNOUNCEMENT', published: true };
  return readPage(
    page,
    {
      rows: (window) =>
        article.findMany({ where, select: HEADLINE, orderBy: [{ time: 'desc' }, { id: 'desc' }], ...window }),
      count: (cap) => article.count({ where, ...cap }),
    },
    (row) => headlineOf(views, row, language),
  );
}

/** A help article whose whole title does not apply to this site is left out. */
export async function readHelpIndex(
  { database, views }: Services,
  language: Language,
): Promise<HelpHeadline[]> {
  const rows = await database.prisma.article.findMany({
    where: { kind: 'HELP', published: true },
    select: HEADLINE,
    orderBy: [{ position: 'asc' }, { id: 'asc' }],
  });
  return HELP_CATEGORIES.flatMap((category) =>
    rows
      .filter((row) => row.category === category)
      .map((row) => ({ ...headlineOf(views, row, language), category }))
      .filter(({ title }) => title !== ''),
  );
}

/** A fixed page needs no id, being the only one of its kind. */
export async function readPublished(
  { database, views }: Services,
  { kind, id }: { kind: ArticleKind; id?: string },
  language: Language,
): Promise<Article> {
  const row = await database.prisma.article.findFirst({
    where: { kind, id: id === undefined ? undefined : rowId(id), published: true },
  });
  const headline = row && headlineOf(views, row, language);
  if (!row || !headline || (kind === 'HELP' && headline.title === '')) throw new AppError('NOT_FOUND');
  return {
    ...headline,
    category: row.category as HelpCategory | null,
    body: fillArticleText(language === 'zh' ? row.bodyZh : row.bodyEn, views, language),
    updatedTime: Number(row.updatedTime),
  };
}
