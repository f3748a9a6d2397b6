import { nameOfLine, type StatementLine } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { RecordReference } from '@/features/funding/finances/record-reference';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { MarketName } from '@/shared/components/part-title';
import { Section } from '@/shared/components/titled-page';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { splitSymbol } from '@/shared/format/text';
import { useLanguage } from '@/shared/i18n/language';
import { formatBooked, formatTimeIn } from './format';
import styles from './statements.module.css';
import { useText } from './texts';

interface StatementLinesProps {
  month: string;
  unit: string;
  timezone: string;
}

/** A fee's line names its trade's part, and leaves the trade's figures to the trade's own line. */
function tradeOf({ kind, trade }: StatementLine): StatementLine['trade'] {
  return kind === 'TRADE' ? trade : null;
}

export function StatementLines({ month, unit, timezone }: StatementLinesProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery(
    'statementLines',
    { month, unit, pageNo, pageSize: 50 },
    { placeholderData: keepPreviousData },
  );

  const columns: Column<StatementLine>[] = [
    { title: t('time'), render: ({ time }) => <span className="muted">{formatTimeIn(time, timezone)}</span> },
    { title: t('kind'), render: (line) => nameOfLine(line)[language] },
    {
      title: t('subject'),
      render: (line) =>
        line.trade ? <MarketName symbol={line.trade.symbol} linked /> : <RecordReference record={line} />,
    },
    { title: t('lot'), render: (line) => <Lots line={line} /> },
    { title: t('quantity'), align: 'right', render: (line) => formatAmount(tradeOf(line)?.amount) },
    {
      title: t('unitPrice'),
      align: 'right',
      render(line) {
        const trade = tradeOf(line);
        return trade ? formatBooked(trade.price, splitSymbol(trade.symbol).quote) : UNKNOWN;
      },
    },
    {
      title: t('amount'),
      align: 'right',
      render: ({ amount }) =>
        amount.startsWith('-') ? (
          formatBooked(amount, unit)
        ) : (
          <span className={styles.incoming}>+{formatBooked(amount, unit)}</span>
        ),
    },
    { title: t('balance'), align: 'right', render: ({ balance }) => formatBooked(balance, unit) },
  ];
  return (
    <Section flush>
      <QueryPanel query={query} empty={t('noLines')}>
        {(page) => (
          <>
            <DataTable label={t('money')} columns={columns} rows={page.content} rowKey={({ id }) => id} />
            <Pager page={page} onChange={setPageNo} />
          </>
        )}
      </QueryPanel>
    </Section>
  );
}

function Lots({ line }: { line: StatementLine }): ReactNode {
  const lots = tradeOf(line)?.lots ?? [];
  if (lots.length === 0) return UNKNOWN;
  return lots.map(({ lotId, dateCode, quantity }) => (
    <div key={lotId}>
      #{lotId} · {dateCode}
      {lots.length > 1 && <span className="muted"> × {formatAmount(quantity)}</span>}
    </div>
  ));
}
