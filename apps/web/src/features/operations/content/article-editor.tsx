import {
  articleFieldsSchema,
  fillArticleText,
  HELP_CATEGORIES,
  LANGUAGE_TAGS,
  LANGUAGES,
  type EditableArticle,
  type Language,
  type NewArticle,
  type Original,
} from '@partbook/contracts';
import { Checkbox, Form, Input, InputNumber, Select } from 'antd';
import { useDeferredValue, type ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import type * as z from 'zod';
import { useText as useArticleText } from '@/features/site/content/texts';
import { useIsMounted } from '@/shared/browser/use-is-mounted';
import { Markdown } from '@/shared/components/markdown';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { Field, Submit } from '@/shared/forms/schema-form';
import { useCommonText } from '@/shared/i18n/common-texts';
import { LANGUAGE_NAMES } from '@/shared/i18n/language';
import { useSiteTraits } from '@/shared/site/traits';
import { toast } from '@/shared/toast/toast';
import { trpc, trpcClient } from '../api/trpc';
import { ConsoleForm, FieldGrid } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { useConsoleText } from '../texts';
import styles from './article-editor.module.css';
import { useText } from './texts';

const FIELDS = {
  zh: { title: 'titleZh', body: 'bodyZh' },
  en: { title: 'titleEn', body: 'bodyEn' },
} as const;

export function EditArticle(): ReactNode {
  // A form keeps the values it starts with, so it must not start from a cached copy.
  const query = trpc.content.read.useQuery({ id: useParams().id ?? '' }, { gcTime: 0 });
  return (
    <ConsoleQueryPanel query={query}>{(article) => <ArticleEditor article={article} />}</ConsoleQueryPanel>
  );
}

type EditorProps =
  | { article: EditableArticle; newKind?: never }
  | { article?: never; newKind: NewArticle['kind'] };

export function ArticleEditor({ article, newKind }: EditorProps): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const common = useCommonText();
  const navigate = useNavigate();
  const isMounted = useIsMounted();
  const create = trpc.content.create.useMutation();
  const update = trpc.content.update.useMutation();
  const kind = article ? article.kind : newKind;
  const listPath = `/operator/content?group=${kind === 'ANNOUNCEMENT' || kind === 'HELP' ? kind : 'PAGE'}`;

  function save(fields: z.input<typeof articleFieldsSchema>, original?: Original): Promise<unknown> {
    if (article) return update.mutateAsync({ ...fields, id: article.id, original });
    return create.mutateAsync({ ...fields, kind: newKind });
  }

  function backToList(): void {
    toast.success(common('saved'));
    if (isMounted()) void navigate(listPath);
  }

  return (
    <TitledPage
      title={article ? words('edit') : t(`new${newKind}`)}
      actions={<Link to={listPath}>{t('back')}</Link>}
    >
      <ConsoleForm
        className={styles.form}
        schema={articleFieldsSchema}
        initialValues={{ position: 0, published: true }}
        editing={
          article && {
            stored: { ...article },
            reload: () => trpcClient.content.read.query({ id: article.id }),
          }
        }
        onSubmit={save}
        onSaved={backToList}
      >
        {LANGUAGES.map((language) => (
          <Version key={language} language={language} />
        ))}
        <Section>
          {kind === 'HELP' && <HelpFields />}
          <Field name="published" valuePropName="checked">
            <Checkbox>{t('published')}</Checkbox>
          </Field>
          <Submit>{words('save')}</Submit>
        </Section>
      </ConsoleForm>
    </TitledPage>
  );
}

function Version({ language }: { language: Language }): ReactNode {
  const t = useText();
  const fields = FIELDS[language];
  const title = Form.useWatch<string | undefined>(fields.title);
  const body = useDeferredValue(Form.useWatch<string | undefined>(fields.body));
  const traits = useSiteTraits();
  const shown = (text = ''): string => fillArticleText(text, traits, language);
  return (
    <Section title={LANGUAGE_NAMES[language]}>
      <div className={styles.version}>
        <div>
          <Field name={fields.title} label={t('title')}>
            <Input />
          </Field>
          <Field name={fields.body} label={t('body')} extra={t('marksHint')}>
            <Input.TextArea rows={12} />
          </Field>
        </div>
        <section className={styles.preview} aria-label={t('preview')} tabIndex={0}>
          <small className="muted">{t('preview')}</small>
          <div lang={LANGUAGE_TAGS[language]}>
            {title && <h2>{shown(title)}</h2>}
            <Markdown>{shown(body)}</Markdown>
          </div>
        </section>
      </div>
    </Section>
  );
}

function HelpFields(): ReactNode {
  const t = useText();
  const categoryName = useArticleText();
  return (
    <FieldGrid>
      <Field name="category" label={t('category')}>
        <Select options={HELP_CATEGORIES.map((value) => ({ value, label: categoryName(value) }))} />
      </Field>
      <Field name="position" label={t('position')}>
        <InputNumber />
      </Field>
    </FieldGrid>
  );
}
