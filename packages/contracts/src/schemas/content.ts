import * as z from 'zod';
import { HELP_CATEGORIES, SITE_PAGES } from '../content-kinds';
import { LIMITS } from '../limits';
import { says } from '../validation';
import { faultOn, requiredText } from './form-fields';
import { idSchema, pageQuerySchema, timeSchema } from './primitives';

export const helpCategorySchema = z.enum(HELP_CATEGORIES);
export const sitePageSchema = z.enum(SITE_PAGES);
export const articleKindSchema = z.enum(['ANNOUNCEMENT', 'HELP', ...SITE_PAGES]);
export type ArticleKind = z.infer<typeof articleKindSchema>;

export const headlineSchema = z.object({ id: idSchema, title: z.string(), time: timeSchema });
export type Headline = z.infer<typeof headlineSchema>;

export const helpHeadlineSchema = headlineSchema.extend({ category: helpCategorySchema });
export type HelpHeadline = z.infer<typeof helpHeadlineSchema>;

/** A published article in the reader's language. `body` is Markdown. */
export const articleSchema = headlineSchema.extend({
  category: helpCategorySchema.nullable(),
  body: z.string(),
  updatedTime: timeSchema,
});
export type Article = z.infer<typeof articleSchema>;

/** Markdown needs line breaks and tabs, and no other control character. */
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

const title = requiredText('required', LIMITS.articleTitleCharacters);
const body = z
  .string()
  .max(LIMITS.articleCharacters)
  .regex(/\S/, says('required'))
  .refine((text) => !UNSTORABLE.test(text), says('controlCharacters'));

/** What an operator writes. */
export const articleFieldsSchema = z.object({
  titleZh: title,
  titleEn: title,
  bodyZh: body,
  bodyEn: body,
  /** Help articles need one. It is ignored for every other kind. */
  category: helpCategorySchema.nullable().default(null),
  /** Within a help category, lower comes first. */
  position: z.int().min(0).max(9999).default(0),
  published: z.boolean().default(false),
});
export type ArticleFields = z.output<typeof articleFieldsSchema>;

/** The site's fixed pages exist from the start, so only these two kinds are created and deleted. */
export const newArticleSchema = articleFieldsSchema
  .extend({ kind: z.enum(['ANNOUNCEMENT', 'HELP']) })
  .refine(
    ({ kind, category }) => kind !== 'HELP' || category !== null,
    faultOn('category', 'required', ['kind']),
  );
export type NewArticle = z.output<typeof newArticleSchema>;

export const articleUpdateSchema = articleFieldsSchema.extend({ id: idSchema });
export type ArticleUpdate = z.output<typeof articleUpdateSchema>;

export const articlePublicationSchema = z.object({ id: idSchema, published: z.boolean() });
export type ArticlePublication = z.output<typeof articlePublicationSchema>;

/** `PAGE` stands for all of the fixed pages. */
export const articleQuerySchema = pageQuerySchema.extend({ group: z.enum(['ANNOUNCEMENT', 'HELP', 'PAGE']) });
export type ArticleQuery = z.output<typeof articleQuerySchema>;

/** An article as operators see it. `time` is when it was first published. */
export interface EditableArticle extends ArticleFields {
  id: string;
  kind: ArticleKind;
  time: number | null;
  updatedTime: number;
}
