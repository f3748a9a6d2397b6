import { SearchOutlined } from '@ant-design/icons';
import {
  describeParameters,
  GRADES,
  LIMITS,
  type Grade,
  type InputOf,
  type Offer,
  type Part,
} from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { Price } from '@/shared/components/price';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { piecePriceDecimals } from '@/shared/format/money';
import { ignoreEnterWhileComposing } from '@/shared/forms/ime';
import { usePartWords } from '@/shared/i18n/part-words';
import { partPath } from '@/shared/routing/part-paths';
import { AskForSearch } from '../asking/prompts';
import { TabbedPage } from './exchange-tabs';
import { DatasheetLink } from './facts';
import styles from './parts.module.css';
import { SearchFilters } from './search-filters';
import { useText } from './texts';
import { useSearch } from './use-search';

export function SearchPage(): ReactNode {
  const t = useText();
  const search = useSearch();
  const { q, inStock, pageNo, filters, change } = search;
  // The address may hold anything, and the server names what it cannot take.
  const query = { q, inStock, pageNo, ...filters } as InputOf<'parts'>;
  const found = useApiQuery('parts', query, { placeholderData: keepPreviousData });

  return (
    <TabbedPage active="partSearch">
      <TitledPage title={t('partSearch')}>
        <form
          role="search"
          className={styles.searchBox}
          onSubmit={(event) => {
            event.preventDefault();
            const typed = new FormData(event.currentTarget).get('q');
            if (typeof typed === 'string') change({ q: typed.trim() });
          }}
        >
          <Input
            key={q}
            name="q"
            type="search"
            size="large"
            maxLength={200}
            defaultValue={q}
            aria-label={t('partSearch')}
            placeholder={t('searchHint')}
            prefix={<SearchOutlined aria-hidden className="muted" />}
            onKeyDown={ignoreEnterWhileComposing}
          />
          <Button type="primary" size="large" htmlType="submit">
            {t('search')}
          </Button>
        </form>
        <SearchFilters search={search}>
          <span role="status">{found.data && t('found', { count: countOf(found.data.totalElements) })}</span>
        </SearchFilters>
        <Section flush>
          <QueryPanel query={found} empty={t('noParts')}>
            {(page) => (
              <>
                <PartTable label={t('partSearch')} parts={page.content} />
                <Pager page={page} onChange={(next, options) => change({ pageNo: String(next) }, options)} />
              </>
            )}
          </QueryPanel>
        </Section>
        {found.data && <AskForSearch q={q} found={found.data.content} />}
        {found.data && found.data.suggestions.length > 0 && (
          <Section flush title={t('didYouMean')}>
            <PartTable label={t('didYouMean')} parts={found.data.suggestions} />
          </Section>
        )}
      </TitledPage>
    </TabbedPage>
  );
}

/** The server stops counting there. */
function countOf(parts: number): string {
  return formatAmount(String(parts)) + (parts >= LIMITS.countedRows ? '+' : '');
}

function PartTable({ label, parts }: { label: string; parts: Part[] }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const columns: Column<Part>[] = [
    {
      title: t('part'),
      render: ({ id, mpn, description, parameters }) => (
        <>
          <Link to={partPath(id)} className={styles.mpn}>
            {mpn}
          </Link>
          <small>
            {parameters && parameters.value !== null ? describeParameters(parameters) : description}
          </small>
        </>
      ),
    },
    { title: t('manufacturer'), render: words.brand },
    { title: t('genre'), render: ({ genre }) => genre || UNKNOWN },
    { title: t('package'), render: (part) => part.package || (part.parameters?.size ?? UNKNOWN) },
    { title: t('datasheet'), render: ({ datasheet }) => <DatasheetLink address={datasheet} /> },
    ...GRADES.map((grade): Column<Part> => {
      const decimals = piecePriceDecimals(parts.map((part) => offerOf(part, grade)?.bestAsk));
      return {
        title: words.gradeInFull(grade),
        align: 'right',
        render: (part) => <BestOffer part={part} grade={grade} decimals={decimals} />,
      };
    }),
  ];
  return (
    <div className={styles.roomy}>
      <DataTable label={label} columns={columns} rows={parts} rowKey={({ id }) => id} />
    </div>
  );
}

function offerOf({ offers }: Part, grade: Grade): Offer | undefined {
  return offers.find((offer) => offer.grade === grade);
}

function BestOffer({ part, grade, decimals }: { part: Part; grade: Grade; decimals: number }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const offer = offerOf(part, grade);
  if (!offer?.bestAsk)
    return <span className="muted">{offer || grade === 'B' ? t('noStock') : UNKNOWN}</span>;
  return (
    <>
      <Link to={partPath(part.id)}>
        <b>
          <Price value={offer.bestAsk} decimals={decimals} />
        </b>
      </Link>
      <small>{words.pieces(offer.offered)}</small>
    </>
  );
}
