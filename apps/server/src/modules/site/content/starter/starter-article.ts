import type { ArticleKind, HelpCategory, Translated } from '@partbook/contracts';

export interface StarterArticle {
  kind: ArticleKind;
  category?: HelpCategory;
  title: Translated;
  /** Markdown, with the marks that `fillArticleText` reads. */
  body: Translated;
  /** Dates it this long before the first start. */
  ageMs?: number;
}
