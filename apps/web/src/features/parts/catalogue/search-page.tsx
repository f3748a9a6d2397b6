import { SearchOutlined } from '@ant-design/icons';
import { GRADES, type Grade, type Offer, type Part } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Button, Checkbox, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { Link, useSearchParams, type NavigateOptions } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { Price } from '@/shared/components/price';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { piecePriceDecimals } from '@/shared/format/yuan';
import { ignoreEnterWhileComposing } from '@/shared/forms/ime';
import { usePartWords } from '@/shared/i18n/part-words';
import { partPath } from '@/shared/routing/part-paths';
import { AskForSearch } from '../asking/prompts';
import { TabbedPage } from './exchange-tabs';
import { DatasheetLink } from './facts';
import styles from './parts.module.css';
import { useText } from './texts';

const FILTERS = ['genre', 'brand', 'package'] as const;
const FILTER_LABELS = { genre: 'genre', brand: 'manufacturer', package: 'package' } as const;

/** The search lives in the address, so that it can be reloaded and shared. */
export function SearchPage(): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const given = (name: string): string | undefined => search.get(name) || undefined;
  const q = given('q') ?? '';
  const inStock = search.has('inStock');
  const filters = useApiQuery('partFilters', {}, { staleTime: 60_000 }).data;
  const found = useApiQuery(
    'parts',
    {
      q,
      inStock,
      genre: given('genre'),
      brand: given('brand'),
      package: given('package'),
      pageNo: given('pageNo'),
    },
    { placeholderData: keepPreviousData },
  );

  function change(name: string, value: string | undefined, options?: NavigateOptions): void {
    const next = new URLSearchParams(search);
    next.delete('pageNo');
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, options);
  }

  return (
    <TabbedPage active="partSearch">
      <TitledPage title={t('partSearch')}>
        <form
          role="search"
          className={styles.searchBox}
          onSubmit={(event) => {
            event.preventDefault();
            const typed = new FormData(event.currentTarget).get('q');
            if (typeof typed === 'string') change('q', typed.trim());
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
        <div className={styles.filters}>
          {FILTERS.map((name) => (
            <Select
              key={name}
              allowClear
              showSearch
              aria-label={t(FILTER_LABELS[name])}
              placeholder={t(FILTER_LABELS[name])}
              popupMatchSelectWidth={260}
              value={given(name)}
              options={filters?.[name].map((choice) => ({ value: choice.name }))}
              onChange={(value) => change(name, value)}
            />
          ))}
          <Checkbox checked={inStock} onChange={({ target }) => change('inStock', target.checked ? '1' : '')}>
            {t('inStockOnly')}
          </Checkbox>
          <span role="status">{found.data && t('found', { count: found.data.totalElements })}</span>
        </div>
        <Section flush>
          <QueryPanel query={found} empty={t('noParts')}>
            {(page) => (
              <>
                <PartTable label={t('partSearch')} parts={page.content} />
                <Pager
                  page={page}
                  onChange={(pageNo, options) => change('pageNo', String(pageNo), options)}
                />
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

function PartTable({ label, parts }: { label: string; parts: Part[] }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const columns: Column<Part>[] = [
    {
      title: t('part'),
      render: ({ id, mpn, description }) => (
        <>
          <Link to={partPath(id)} className={styles.mpn}>
            {mpn}
          </Link>
          <small>{description}</small>
        </>
      ),
    },
    { title: t('manufacturer'), render: words.brand },
    { title: t('genre'), render: ({ genre }) => genre || UNKNOWN },
    { title: t('package'), render: (part) => part.package || UNKNOWN },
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
