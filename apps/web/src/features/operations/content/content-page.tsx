import { articleQuerySchema, fillArticleText, type EditableArticle } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, Route, Routes, useNavigate, useSearchParams } from 'react-router-dom';
import { useText as useArticleText } from '@/features/site/content/texts';
import { StatusTag } from '@/shared/components/status-tag';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { useLanguage } from '@/shared/i18n/language';
import { useSiteTraits } from '@/shared/site/traits';
import { trpc } from '../api/trpc';
import { ActionButton, Buttons } from '../components/action-button';
import { Note, WrappedText } from '../components/facts';
import { PagedTable, useList } from '../components/list';
import { SegmentedChoice } from '../components/segmented-choice';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { ArticleEditor, EditArticle } from './article-editor';
import { useText } from './texts';

const groupSchema = articleQuerySchema.shape.group;

export function ContentPage(): ReactNode {
  return (
    <Routes>
      <Route index element={<ArticleList />} />
      <Route path="new/ANNOUNCEMENT" element={<ArticleEditor newKind="ANNOUNCEMENT" />} />
      <Route path="new/HELP" element={<ArticleEditor newKind="HELP" />} />
      <Route path=":id" element={<EditArticle />} />
    </Routes>
  );
}

function useTitleOf(): (article: EditableArticle) => string {
  const language = useLanguage();
  const t = useText();
  const traits = useSiteTraits();
  return ({ titleZh, titleEn }) => {
    const title = language === 'zh' ? titleZh : titleEn;
    const whole = fillArticleText(title, { ...traits, hasDigitalAssets: true }, language);
    return fillArticleText(title, traits, language) || `${whole} (${t('notShown')})`;
  };
}

function ArticleList(): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const menu = useMenuText();
  const categoryName = useArticleText();
  const titleOf = useTitleOf();
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();
  const group = groupSchema.safeParse(query.get('group')).data ?? 'ANNOUNCEMENT';
  const list = useList();
  const articles = trpc.content.list.useQuery({ ...list.input, group });

  const actions = (
    <>
      {group !== 'PAGE' && (
        <Button type="primary" onClick={() => void navigate(`/operator/content/new/${group}`)}>
          {t(`new${group}`)}
        </Button>
      )}
      <SegmentedChoice
        options={groupSchema.options}
        labelOf={t}
        value={group}
        onChange={(next) => setQuery({ group: next })}
      />
    </>
  );
  return (
    <TitledPage title={menu('content')} actions={actions}>
      <Section flush>
        <PagedTable
          label={t(group)}
          list={list}
          query={articles}
          rowKey={({ id }) => id}
          columns={[
            {
              title: t('title'),
              render: (article) => (
                <WrappedText>
                  <Link to={`/operator/content/${article.id}`}>{titleOf(article)}</Link>
                  {article.category && <Note>{categoryName(article.category)}</Note>}
                </WrappedText>
              ),
            },
            {
              title: words('status'),
              render: ({ published }) => (
                <StatusTag tone={published ? 'good' : 'plain'}>
                  {t(published ? 'published' : 'draft')}
                </StatusTag>
              ),
            },
            { title: t('updated'), render: ({ updatedTime }) => formatDateTime(updatedTime) },
            {
              title: words('actions'),
              align: 'right',
              render: (article) => <ArticleActions article={article} canDelete={group !== 'PAGE'} />,
            },
          ]}
        />
      </Section>
    </TitledPage>
  );
}

function ArticleActions({ article, canDelete }: { article: EditableArticle; canDelete: boolean }): ReactNode {
  const t = useText();
  const title = useTitleOf()(article);
  const publish = trpc.content.publish.useMutation();
  const remove = trpc.content.delete.useMutation();
  const { id, published } = article;
  return (
    <Buttons>
      <ActionButton
        size="small"
        subject={title}
        done={null}
        action={() => publish.mutateAsync({ id, published: !published })}
      >
        {t(published ? 'unpublish' : 'publish')}
      </ActionButton>
      {canDelete && (
        <ActionButton
          size="small"
          danger
          confirm={t('confirmDelete', { title })}
          action={() => remove.mutateAsync({ id })}
        >
          {t('delete')}
        </ActionButton>
      )}
    </Buttons>
  );
}
