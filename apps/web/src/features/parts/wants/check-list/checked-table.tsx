import { DECIMAL_PATTERN, type CheckedBook } from '@partbook/contracts';
import { Checkbox } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '@/shared/components/data-table';
import { useLocalPage } from '@/shared/components/local-paging';
import { Empty } from '@/shared/components/panel-state';
import { priceColumn } from '@/shared/components/price';
import { TabBar } from '@/shared/components/tab-bar';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { partPath } from '@/shared/routing/part-paths';
import parts from '../../catalogue/parts.module.css';
import { useText } from '../texts';
import styles from '../wants.module.css';
import { hasPrice, isInDemand, type Row } from './rows';

const ROWS_A_PAGE = 50;

const GROUPS = {
  all: () => true,
  inDemand: isInDemand,
  traded: hasPrice,
  unknown: (row) => !isInDemand(row) && !hasPrice(row),
} satisfies Record<string, (row: Row) => boolean>;
type Group = keyof typeof GROUPS;

interface CheckedTableProps {
  rows: Row[];
  isChosen: (row: Row) => boolean;
  onChoose: (rows: Row[], isChosen: boolean) => void;
}

function interestIn(row: Row): number {
  return isInDemand(row) ? 2 : Number(hasPrice(row));
}

/** A cell that could not be read is kept as it was written. */
function figureOrNull(cell: string): string | null {
  return DECIMAL_PATTERN.test(cell) ? cell : null;
}

export function CheckedTable({ rows, isChosen, onChoose }: CheckedTableProps): ReactNode {
  const t = useText();
  const [group, setGroup] = useState<Group>('all');
  const sorted = useMemo(() => rows.toSorted((left, right) => interestIn(right) - interestIn(left)), [rows]);
  const inGroup = sorted.filter(GROUPS[group]);
  const { shown, pager, showRow } = useLocalPage(inGroup, ROWS_A_PAGE);
  const chosenCount = inGroup.filter(isChosen).length;
  const tabs = (Object.keys(GROUPS) as Group[]).map((key) => ({
    key,
    label: `${t(key)} ${rows.filter(GROUPS[key]).length}`,
  }));

  const columns: Column<Row>[] = [
    {
      title: t('part'),
      render: (row) => (
        <div className={styles.choice}>
          <Checkbox
            aria-label={t('chooseLine', { mpn: row.line.mpn })}
            checked={isChosen(row)}
            onChange={({ target }) => onChoose([row], target.checked)}
          />
          <Name row={row} />
        </div>
      ),
    },
    { title: t('pieces'), align: 'right', render: ({ line }) => formatAmount(figureOrNull(line.quantity)) },
    priceColumn(t('myPrice'), shown, ({ line }) => figureOrNull(line.price)),
    { title: t('wanted'), align: 'right', render: (row) => <Wanted row={row} /> },
    {
      title: t('bestBid'),
      align: 'right',
      render: (row) => <BookPrice row={row} price="bestBid" pieces="bidQuantity" />,
    },
    {
      title: t('bestAsk'),
      align: 'right',
      render: (row) => <BookPrice row={row} price="bestAsk" pieces="askQuantity" />,
    },
    { title: t('lastPrice'), align: 'right', render: (row) => <BookPrice row={row} price="lastPrice" /> },
  ];

  return (
    <>
      <div className={styles.toolbar}>
        <TabBar
          label={t('show')}
          tabs={tabs}
          active={group}
          onChange={(key) => {
            setGroup(key);
            showRow(0);
          }}
        />
        <Checkbox
          disabled={inGroup.length === 0}
          checked={chosenCount > 0 && chosenCount === inGroup.length}
          indeterminate={chosenCount > 0 && chosenCount < inGroup.length}
          onChange={({ target }) => onChoose(inGroup, target.checked)}
        >
          {t('chooseAll')}
        </Checkbox>
      </div>
      {shown.length === 0 ? (
        <Empty>{t('noLines')}</Empty>
      ) : (
        <div className={parts.roomy}>
          <DataTable
            label={t('checkMyList')}
            columns={columns}
            rows={shown}
            rowKey={({ position }) => String(position)}
          />
        </div>
      )}
      {pager}
    </>
  );
}

function Name({ row: { line, part } }: { row: Row }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const maker = part ? words.brand(part) : line.manufacturer;
  const facts = [maker, words.grade(line.grade), line.dateCode, !part && t('notInCatalogue')];
  return (
    <div>
      {part ? (
        <Link to={partPath(part.id)} className={parts.mpn}>
          {part.mpn}
        </Link>
      ) : (
        <b className={styles.name}>{line.mpn || t('row', { row: line.row })}</b>
      )}
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

function Wanted({ row: { wanted } }: { row: Row }): ReactNode {
  const t = useText();
  const words = usePartWords();
  if (wanted.buyers === 0) return UNKNOWN;
  return (
    <>
      <b>{words.pieces(wanted.quantity)}</b>
      <small>{t('buyerCount', { count: wanted.buyers })}</small>
      {wanted.targetPrice && <small>{t('upTo', { price: formatPiecePrice(wanted.targetPrice) })}</small>}
    </>
  );
}

interface BookPriceProps {
  row: Row;
  price: keyof Pick<CheckedBook, 'bestBid' | 'bestAsk' | 'lastPrice'>;
  pieces?: keyof Pick<CheckedBook, 'bidQuantity' | 'askQuantity'>;
}

/** Where the line's own grade has no such price, the other grade's is a guide, and is marked as such. */
function BookPrice({ row, price, pieces }: BookPriceProps): ReactNode {
  const words = usePartWords();
  const book = row.book?.[price] ? row.book : row.books.find((other) => other[price]);
  if (!book) return UNKNOWN;
  const isOwnGrade = book === row.book;
  return (
    <>
      <span className={isOwnGrade ? undefined : 'muted'}>{formatPiecePrice(book[price])}</span>
      <small>{isOwnGrade ? pieces && words.pieces(book[pieces]) : words.grade(book.grade)}</small>
    </>
  );
}
