import { MY_WANTS_PATH, type WantedPart } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiQuery } from '@/shared/api/hooks';
import { useDebounced } from '@/shared/browser/use-debounced';
import { ButtonLink } from '@/shared/components/button-link';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { priceColumn } from '@/shared/components/price';
import { SearchBox } from '@/shared/components/search-box';
import { Section, TitledPage } from '@/shared/components/titled-page';
import { useFilter } from '@/shared/filters/use-filter';
import { formatAmount } from '@/shared/format/number';
import { formatDate } from '@/shared/format/time';
import { partSearchPath } from '@/shared/routing/part-paths';
import { CHECK_LIST_PATH, CONSIGN_PATH } from '@/shared/routing/selling-paths';
import { useMember } from '@/shared/session/session';
import { AskButton } from '../asking/ask-button';
import { TabbedPage } from '../catalogue/exchange-tabs';
import parts from '../catalogue/parts.module.css';
import { useText } from './texts';
import styles from './wants.module.css';

export function WantedPage(): ReactNode {
  const t = useText();
  const member = useMember();
  const [{ q, page: pageNo }, change] = useFilter<{ q: string; page: number | undefined }>((params) => ({
    q: params.get('q') ?? '',
    page: Number(params.get('page')) || undefined,
  }));
  const query = useApiQuery('wanted', { q: useDebounced(q), pageNo }, { placeholderData: keepPreviousData });
  const actions = (
    <span className={styles.buttons}>
      {member && <ButtonLink to={MY_WANTS_PATH}>{t('myWants')}</ButtonLink>}
      <ButtonLink to={CHECK_LIST_PATH}>{t('checkMyList')}</ButtonLink>
      <AskButton line={{}} label={t('askForPart')} button={{ type: 'primary' }} />
    </span>
  );
  return (
    <TabbedPage active="wanted">
      <TitledPage title={t('wanted')} description={t('wantedIntro')} actions={actions}>
        <Section flush>
          <div className={styles.toolbar}>
            <SearchBox
              label={t('searchWanted')}
              className={styles.search}
              value={q}
              onChange={(text) => change({ q: text, page: undefined })}
            />
            <span role="status" className="muted">
              {query.data && t('parts', { count: query.data.totalElements })}
            </span>
          </div>
          <QueryPanel query={query} empty={t(q === '' ? 'nothingWanted' : 'nothingFound')}>
            {(page) => (
              <>
                <WantedTable rows={page.content} />
                <Pager page={page} onChange={(chosen) => change({ page: chosen })} />
              </>
            )}
          </QueryPanel>
        </Section>
      </TitledPage>
    </TabbedPage>
  );
}

/** A want by value names no part, so the seller types their own. */
function consignPath({ mpn, byValue, manufacturers: [manufacturer = '', other] }: WantedPart): string {
  if (byValue) return CONSIGN_PATH;
  return `${CONSIGN_PATH}?${new URLSearchParams({ mpn, manufacturer: other ? '' : manufacturer })}`;
}

function WantedTable({ rows }: { rows: WantedPart[] }): ReactNode {
  const t = useText();
  const columns: Column<WantedPart>[] = [
    {
      title: t('part'),
      render: ({ mpn, byValue }) => (
        <>
          <Link to={partSearchPath(mpn)} className={parts.mpn}>
            {mpn}
          </Link>
          {byValue && <small>{t('byValue')}</small>}
        </>
      ),
    },
    {
      title: t('manufacturer'),
      render: ({ manufacturers, anyManufacturer }) =>
        [...manufacturers, ...(anyManufacturer ? [t('any')] : [])].map((name) => (
          <div key={name}>{name}</div>
        )),
    },
    { title: t('pieces'), align: 'right', render: ({ quantity }) => <b>{formatAmount(quantity)}</b> },
    { title: t('buyers'), align: 'right', render: ({ buyers }) => buyers },
    priceColumn(t('highestTarget'), rows, ({ targetPrice }) => targetPrice),
    { title: t('minDateCode'), align: 'right', render: ({ minDateCode }) => minDateCode ?? t('any') },
    { title: t('latest'), align: 'right', render: ({ time }) => formatDate(time) },
    {
      title: t('action'),
      align: 'right',
      render: (row) => <Link to={consignPath(row)}>{t('consign')}</Link>,
    },
  ];
  return (
    <div className={parts.roomy}>
      <DataTable
        label={t('wanted')}
        columns={columns}
        rows={rows}
        rowKey={({ mpn, time }) => `${mpn} ${time}`}
      />
    </div>
  );
}
