import {
  CURRENCY_DECIMALS,
  decimalsOf,
  flowSchema,
  LIMITS,
  MEMBER_ACCOUNTS,
  recordFilterSchema,
  TRANSFER_KINDS,
  transferKindSchema,
  type FinanceRecord,
  type RecordFilter,
} from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { api } from '@/shared/api/client';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { AssetName, useNames } from '@/shared/components/part-title';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { ExportButton } from '@/shared/filters/export-button';
import { ChoiceFilter, FilterBar, PeriodFilter } from '@/shared/filters/filters';
import { readerOf, useFilter } from '@/shared/filters/use-filter';
import { formatAmount, formatFixed } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { normaliseText } from '@/shared/forms/normalise';
import { useLanguage } from '@/shared/i18n/language';
import { siteCurrency, useHasDigitalAssets } from '@/shared/site/traits';
import styles from './finances.module.css';
import { RecordReference } from './record-reference';
import { useText } from './texts';

export function RecordsPage(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [filter, change] = useFilter(readerOf(recordFilterSchema));
  const hasDigitalAssets = useHasDigitalAssets();
  const kinds = transferKindSchema.options.filter((kind) => hasDigitalAssets || kind !== 'GAS');

  return (
    <TitledPage
      title={t('records')}
      actions={<ExportButton fetchFile={(timezone) => api.exportFinanceRecords({ ...filter, timezone })} />}
    >
      <FilterBar>
        <AssetFilter value={filter.unit} onChange={(unit) => change({ unit })} />
        <ChoiceFilter
          label={t('kind')}
          options={kinds.map((value) => ({
            value,
            label: TRANSFER_KINDS[value][language],
          }))}
          value={filter.kind}
          onChange={(kind) => change({ kind })}
        />
        <ChoiceFilter
          label={t('flow')}
          options={flowSchema.options.map((value) => ({ value, label: t(value) }))}
          value={filter.flow}
          onChange={(flow) => change({ flow })}
        />
        <PeriodFilter period={filter} onChange={change} />
      </FilterBar>
      {/* Another filter starts at its first page. */}
      <Records key={JSON.stringify(filter)} filter={filter} />
    </TitledPage>
  );
}

interface AssetFilterProps {
  value: string | undefined;
  onChange: (unit: string | undefined) => void;
}

/** A member may hold thousands of parts, so it lists the first that match what is typed. */
function AssetFilter({ value, onChange }: AssetFilterProps): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const sought = normaliseText(typed).toUpperCase();
  const found = (useApiQuery('wallets', {}).data ?? [])
    .filter(({ unit, name }) => `${unit} ${name}`.toUpperCase().includes(sought))
    .slice(0, LIMITS.partNames)
    .map(({ unit }) => unit);
  const units = value && sought === '' ? [...new Set([...found, value])] : found;
  const nameOf = useNames(units);
  return (
    <ChoiceFilter
      label={t('asset')}
      options={units.map((unit) => ({ value: unit, label: nameOf(unit) }))}
      value={value}
      onChange={(unit) => {
        setTyped('');
        onChange(unit);
      }}
      search={setTyped}
    />
  );
}

/** The site's currency always shows its cents, and any smaller part that was booked. */
function amountOf({ unit, amount }: FinanceRecord): string {
  const lacksCents = unit === siteCurrency() && decimalsOf(amount) < CURRENCY_DECIMALS;
  return lacksCents ? formatFixed(amount, CURRENCY_DECIMALS) : formatAmount(amount);
}

function Records({ filter }: { filter: RecordFilter }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery('financeRecords', { ...filter, pageNo }, { placeholderData: keepPreviousData });
  const searchedBackTo = query.data?.searchedBackTo;

  const columns: Column<FinanceRecord>[] = [
    { title: t('kind'), render: ({ kind }) => TRANSFER_KINDS[kind][language] },
    {
      title: t('asset'),
      render: ({ unit }) => (
        <strong>
          <AssetName unit={unit} linked />
        </strong>
      ),
    },
    {
      title: t('amount'),
      align: 'right',
      render: (record) =>
        record.flow === 'IN' ? (
          <span className={styles.incoming}>+{amountOf(record)}</span>
        ) : (
          amountOf(record)
        ),
    },
    { title: t('account'), align: 'right', render: ({ account }) => MEMBER_ACCOUNTS[account][language] },
    { title: t('reference'), align: 'right', render: (record) => <RecordReference record={record} /> },
    {
      title: t('time'),
      align: 'right',
      render: ({ time }) => <span className="muted">{formatDateTime(time)}</span>,
    },
  ];

  return (
    <>
      {searchedBackTo && (
        <Alert type="info" showIcon title={t('searchedBackTo', { time: formatDateTime(searchedBackTo) })} />
      )}
      <Section flush>
        <QueryPanel query={query} empty={t('noRecords')}>
          {(page) => (
            <>
              <DataTable
                label={t('records')}
                columns={columns}
                rows={page.content}
                rowKey={({ id, flow }) => `${id} ${flow}`}
              />
              <Pager page={page} onChange={setPageNo} />
            </>
          )}
        </QueryPanel>
      </Section>
    </>
  );
}
