import { shipmentNumber, type StorageBill, type StorageLine } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { AssetName } from '@/shared/components/part-title';
import { StatusTag } from '@/shared/components/status-tag';
import { Section } from '@/shared/components/titled-page';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { Figures } from './figures';
import { formatTimeIn } from './format';
import styles from './statements.module.css';
import { useText } from './texts';

interface StorageBillsProps {
  month: string;
  /** In place of the month's bills, those that this finance record paid. */
  recordId: string | undefined;
  timezone: string;
  onShowMonth: (month: string) => void;
}

export function StorageBills({ month, recordId, timezone, onShowMonth }: StorageBillsProps): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  // Undefined until the member chooses. A payment's first bill is open from the start.
  const [chosenId, setChosenId] = useState<string | null>();
  const query = useApiQuery(
    'storageBills',
    { ...(recordId ? { recordId } : { month }), pageNo, pageSize: 50 },
    { placeholderData: keepPreviousData },
  );
  const newest = query.data?.content[0];
  const openId = chosenId === undefined && recordId ? newest?.id : chosenId;

  const columns: Column<StorageBill>[] = [
    { title: t('day'), render: (bill) => <BillDays {...bill} /> },
    { title: t('lots'), align: 'right', render: ({ lots }) => formatAmount(String(lots)) },
    { title: t('pieces'), align: 'right', render: ({ pieces }) => formatAmount(pieces) },
    { title: t('charged'), align: 'right', render: ({ amount }) => formatPiecePrice(amount) },
    { title: t('status'), align: 'right', render: (bill) => <BillStatus {...bill} /> },
    {
      title: t('subject'),
      align: 'right',
      render: ({ id }) => (
        <button
          type="button"
          className={styles.link}
          aria-expanded={id === openId}
          onClick={() => setChosenId(id === openId ? null : id)}
        >
          {t(id === openId ? 'hideLots' : 'showLots')}
        </button>
      ),
    },
  ];
  const showMonth = (
    <Button size="small" onClick={() => onShowMonth(newest?.lastDay.slice(0, 7) ?? month)}>
      {t('showMonth')}
    </Button>
  );
  return (
    <>
      {recordId && <Alert type="info" showIcon title={t('ofOnePayment')} action={showMonth} />}
      {query.data && newest && (
        <Section>
          <Figures
            figures={[
              [t('charged'), formatPiecePrice(query.data.amount)],
              [t('unpaid'), formatPiecePrice(query.data.unpaid)],
            ]}
          />
        </Section>
      )}
      <Section flush>
        <QueryPanel query={query} empty={t('noBills')}>
          {(page) => (
            <>
              <DataTable
                label={t('storage')}
                columns={columns}
                rows={page.content}
                rowKey={({ id }) => id}
                detail={(bill) => bill.id === openId && <BillDetail bill={bill} timezone={timezone} />}
              />
              <Pager page={page} onChange={setPageNo} />
            </>
          )}
        </QueryPanel>
      </Section>
    </>
  );
}

function BillDays({ firstDay, lastDay, shipmentId }: StorageBill): ReactNode {
  const t = useText();
  return (
    <>
      {firstDay === lastDay ? lastDay : t('period', { firstDay, lastDay })}
      {shipmentId && <div className="muted">{t('ofDelivery', { number: shipmentNumber(shipmentId) })}</div>}
    </>
  );
}

function BillStatus({ arrears, unpaid }: StorageBill): ReactNode {
  const t = useText();
  if (unpaid !== '0')
    return <StatusTag tone="bad">{t('owed', { amount: formatPiecePrice(unpaid) })}</StatusTag>;
  if (arrears === '0') return <StatusTag tone="good">{t('paid')}</StatusTag>;
  return <span className="muted">{t('paidLate', { amount: formatPiecePrice(arrears) })}</span>;
}

function BillDetail({ bill, timezone }: { bill: StorageBill; timezone: string }): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery('storageLines', { bill: bill.id, pageNo }, { placeholderData: keepPreviousData });
  const columns: Column<StorageLine>[] = [
    { title: t('part'), isLead: true, render: ({ unit }) => <AssetName unit={unit} inline linked /> },
    { title: t('lot'), render: ({ lotId }) => (lotId ? `#${lotId}` : UNKNOWN) },
    { title: t('days'), align: 'right', render: ({ days }) => days },
    { title: t('pieces'), align: 'right', render: ({ pieces }) => formatAmount(pieces) },
    { title: t('rate'), align: 'right', render: ({ rate }) => formatPiecePrice(rate) },
    { title: t('amount'), align: 'right', render: ({ amount }) => formatPiecePrice(amount) },
  ];
  return (
    <>
      <QueryPanel query={query}>
        {(page) => (
          <>
            <DataTable
              label={t('lotsOfBill', { bill: bill.id })}
              columns={columns}
              rows={page.content}
              rowKey={({ unit, lotId, firstDay, pieces }) => [unit, lotId, firstDay, pieces].join()}
            />
            <Pager page={page} onChange={setPageNo} />
          </>
        )}
      </QueryPanel>
      {bill.payments.map(({ recordId, time, amount }) => (
        <p key={recordId} className={styles.payment}>
          {t('payment', { amount: formatPiecePrice(amount), time: formatTimeIn(time, timezone) })}
        </p>
      ))}
    </>
  );
}
