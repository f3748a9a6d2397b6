import {
  CURRENCY_DECIMALS,
  WAREHOUSE_CURRENCY,
  type Grade,
  type LineStatus,
  type LotStatus,
} from '@partbook/contracts';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { formatAmount, formatFixed } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { StatusTag, type Tone } from '../user-centre/centre-page';
import { useText } from './texts';
import styles from './warehouse.module.css';

const ROWS_A_PAGE = 10;

/** An operator's decision reaches the page without touching a wallet, so the feed does not report it. */
export const RECORDS_REFRESH_MS = 15_000;

const LINE_TONES: Record<LineStatus, Tone> = {
  PROPOSED: 'waiting',
  ANNOUNCED: 'waiting',
  RECEIVED: 'waiting',
  INSPECTED: 'good',
  DECLINED: 'bad',
  CANCELED: 'plain',
};
const LOT_TONES: Record<LotStatus, Tone> = { AVAILABLE: 'good', QUARANTINED: 'bad', WRITTEN_OFF: 'plain' };

export function LineStatusTag({ status }: { status: LineStatus }): ReactNode {
  return <StatusTag tone={LINE_TONES[status]}>{useText()(`line${status}`)}</StatusTag>;
}

export function LotStatusTag({ status }: { status: LotStatus }): ReactNode {
  return <StatusTag tone={LOT_TONES[status]}>{useText()(`lot${status}`)}</StatusTag>;
}

export function inCurrency(figure: string | undefined): string {
  return `${formatFixed(figure, CURRENCY_DECIMALS)} ${WAREHOUSE_CURRENCY}`;
}

export function piecesColumn<Row>(title: string, figureOf: (row: Row) => string | null): Column<Row> {
  return { title, align: 'right', render: (row) => formatAmount(figureOf(row)) };
}

export function usePartColumns(): Column<{ mpn: string; manufacturer: string; grade: Grade }>[] {
  const t = useText();
  return [
    { title: t('mpn'), render: ({ mpn }) => <strong>{mpn}</strong> },
    {
      title: t('manufacturer'),
      render: ({ manufacturer }) => (
        <span className={styles.unbroken} title={manufacturer}>
          {manufacturer}
        </span>
      ),
    },
    { title: t('grade'), render: ({ grade }) => t(`grade${grade}`) },
  ];
}

interface LocalPage<Row> {
  shown: Row[];
  /** The position of the first row shown. */
  offset: number;
  pager: ReactNode;
  showRow: (position: number) => void;
}

/** Pages a list that the browser holds whole. */
export function useLocalPage<Row>(rows: Row[]): LocalPage<Row> {
  const [chosen, setChosen] = useState(1);
  const pageNo = Math.max(1, Math.min(chosen, Math.ceil(rows.length / ROWS_A_PAGE)));
  const offset = (pageNo - 1) * ROWS_A_PAGE;
  const content = rows.slice(offset, offset + ROWS_A_PAGE);
  return {
    shown: content,
    offset,
    pager: (
      <Pager
        page={{ content, pageNo, pageSize: ROWS_A_PAGE, totalElements: rows.length }}
        onChange={setChosen}
      />
    ),
    showRow: (position) => setChosen(Math.floor(position / ROWS_A_PAGE) + 1),
  };
}

export function LongTable<Row>({ rows, ...table }: ComponentProps<typeof DataTable<Row>>): ReactNode {
  const { shown, pager } = useLocalPage(rows);
  return (
    <>
      <DataTable {...table} rows={shown} />
      {pager}
    </>
  );
}

/** For under a table's row. */
export function Reason({ reason }: { reason: string }): ReactNode {
  return <span className={styles.aside}>{useText()('reasonIs', { reason })}</span>;
}

interface RecordCardProps {
  number: string;
  time: number;
  status?: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** One consignment or shipment in a list of them. */
export function RecordCard({ number, time, status, actions, children }: RecordCardProps): ReactNode {
  return (
    <article className={styles.record} aria-label={number}>
      <header>
        <h3>{number}</h3>
        <time>{formatDateTime(time)}</time>
        {status}
        <div className={styles.tools}>{actions}</div>
      </header>
      {children}
    </article>
  );
}
