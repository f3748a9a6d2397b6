import { idSchema, monthSchema, unitSchema, type StatementMonths } from '@partbook/contracts';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { api } from '@/shared/api/client';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { useNames } from '@/shared/components/part-title';
import { TabBar } from '@/shared/components/tab-bar';
import { ExportButton } from '@/shared/filters/export-button';
import { readerOf, useFilter } from '@/shared/filters/use-filter';
import { siteCurrency } from '@/shared/site/traits';
import { Balances } from './balances';
import { StatementLines } from './statement-lines';
import { StatementTotals } from './statement-totals';
import styles from './statements.module.css';
import { StorageBills } from './storage-bills';
import { useText } from './texts';
import { monthsBetween } from '@/shared/format/months';

const viewSchema = z.enum(['money', 'storage', 'balances']);
const readFilter = readerOf(
  z.object({ view: viewSchema, month: monthSchema, unit: unitSchema, record: idSchema }),
);

export function StatementsPage(): ReactNode {
  const query = useApiQuery('statementMonths', {});
  return <QueryPanel query={query}>{(months) => <Statements {...months} />}</QueryPanel>;
}

function Statements({ first, current, timezone }: StatementMonths): ReactNode {
  const t = useText();
  const [filter, change] = useFilter(readFilter);
  const { view = 'money', month = current, unit = siteCurrency(), record } = filter;
  const fetchFile = {
    money: () => api.exportStatement({ month, unit }),
    storage: () => api.exportStorage({ month }),
    balances: () => api.exportStatementBalances({ month }),
  }[view];

  return (
    <>
      <div className={styles.tools}>
        <TabBar
          label={t('statement')}
          tabs={viewSchema.options.map((key) => ({ key, label: t(key) }))}
          active={view}
          onChange={(chosen) => change({ view: chosen, record: undefined })}
        />
        {view === 'money' && <AssetChoice unit={unit} onChange={(chosen) => change({ unit: chosen })} />}
        {!record && (
          <>
            <Select
              aria-label={t('month')}
              value={month}
              options={monthsBetween(first, current).map((value) => ({ value, label: value }))}
              popupMatchSelectWidth={false}
              onChange={(chosen) => change({ month: chosen })}
            />
            <ExportButton fetchFile={fetchFile} />
          </>
        )}
      </div>
      {/* Another month, asset or payment starts at its first page. */}
      <div key={[month, unit, record].join()} className={styles.sections}>
        {view === 'money' && (
          <>
            <StatementTotals month={month} unit={unit} />
            <StatementLines month={month} unit={unit} timezone={timezone} />
          </>
        )}
        {view === 'storage' && (
          <StorageBills
            month={month}
            recordId={record}
            timezone={timezone}
            onShowMonth={(chosen) => change({ month: chosen, record: undefined })}
          />
        )}
        {view === 'balances' && (
          <Balances month={month} onOpen={(chosen) => change({ view: 'money', unit: chosen })} />
        )}
      </div>
      <p className={styles.note}>{t('timezoneNote', { timezone })}</p>
    </>
  );
}

/** A member may hold thousands of parts, so a part's statement is opened from the list of balances. */
function AssetChoice({ unit, onChange }: { unit: string; onChange: (unit: string) => void }): ReactNode {
  const t = useText();
  const wallets = useApiQuery('wallets', {}).data ?? [];
  const moneys = wallets.filter(({ kind }) => kind !== 'PART').map((wallet) => wallet.unit);
  const units = [...new Set([...moneys, unit])];
  const nameOf = useNames([unit]);
  if (units.length === 1) return null;
  return (
    <Select
      aria-label={t('asset')}
      value={unit}
      options={units.map((value) => ({ value, label: nameOf(value) }))}
      popupMatchSelectWidth={false}
      onChange={onChange}
    />
  );
}
