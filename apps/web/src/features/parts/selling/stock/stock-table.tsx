import type { StockRow } from '@partbook/contracts';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { DataTable, type Column } from '@/shared/components/data-table';
import { useLocalPage } from '@/shared/components/local-paging';
import { PartTitle } from '@/shared/components/part-title';
import { priceColumn } from '@/shared/components/price';
import { formatAmount, UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice, formatMoneyAtMost } from '@/shared/format/money';
import { LotStatusTag } from '../../warehouse/components/status-tags';
import { useText } from '../texts';
import { differs, fieldsOf, isReadable, offerOf, WITHDRAWN, type Edit, type Edits } from './edits';
import type { Refusals } from './preview-dialog';
import { SheetCell } from './sheet-cell';
import styles from './stock.module.css';
import { TwoLines } from './two-lines';
import { isUndercut } from './views';

const ROWS_A_PAGE = 50;

interface StockTableProps {
  rows: StockRow[];
  edits: Edits;
  refusals: Refusals;
  selectedIds: ReadonlySet<string>;
  onSelect: (lotIds: ReadonlySet<string>) => void;
  onEdit: (edits: Edits) => void;
  onUndo: (lotId: string) => void;
}

const cellId = (field: keyof Edit, { lotId }: StockRow): string => `stock-${field}-${lotId}`;

export function StockTable(props: StockTableProps): ReactNode {
  const { rows, edits, refusals, selectedIds, onSelect, onEdit, onUndo } = props;
  const t = useText();
  const { shown, pager, showRow } = useLocalPage(rows, ROWS_A_PAGE);

  function select(lotId: string, isSelected: boolean): void {
    const others = [...selectedIds].filter((other) => other !== lotId);
    onSelect(new Set(isSelected ? [...others, lotId] : others));
  }

  function fillDown(field: keyof Edit, from: StockRow, texts: string[]): void {
    const start = rows.indexOf(from);
    const filled = rows
      .slice(start, start + texts.length)
      .map((row, index) => [row.lotId, { ...fieldsOf(row, edits), [field]: texts[index] }]);
    onEdit(Object.fromEntries(filled));
  }

  /** Passes over lots in quarantine, which have no fields, and turns the page where it must. */
  function move(field: keyof Edit, from: StockRow, step: number): void {
    let position = rows.indexOf(from) + step;
    while (rows[position] && rows[position]?.status !== 'AVAILABLE') position += step;
    const next = rows[position];
    if (!next) return;
    flushSync(() => showRow(position));
    document.getElementById(cellId(field, next))?.focus();
  }

  /** By the price in the row's field, which may not be applied yet. */
  function isStillUndercut(row: StockRow): boolean {
    const offer = offerOf(row.lotId, fieldsOf(row, edits));
    return isReadable(offer) && isUndercut({ ...row, price: offer.price });
  }

  function cell(field: keyof Edit, row: StockRow, placeholder: string): ReactNode {
    const { lotId, mpn } = row;
    const fields = fieldsOf(row, edits);
    const original = fieldsOf(row)[field];
    const isChanged = lotId in edits && differs(row, fields) && fields[field] !== original;
    return (
      <SheetCell
        id={cellId(field, row)}
        label={t(field === 'price' ? 'priceOfLot' : 'piecesOfLot', { mpn, lotId })}
        value={fields[field]}
        original={original}
        placeholder={placeholder}
        isChanged={isChanged}
        isWrong={isChanged && !isReadable(offerOf(lotId, { ...WITHDRAWN, [field]: fields[field] }))}
        onFill={(texts) => fillDown(field, row, texts)}
        onMove={(step) => move(field, row, step)}
        onUndo={() => onUndo(lotId)}
      />
    );
  }

  const bestAsk = priceColumn(t('bestAsk'), shown, (row) => row.bestAsk);
  const columns: Column<StockRow>[] = [
    {
      title: t('part'),
      render: (row) => (
        <span className={styles.part}>
          <Checkbox
            aria-label={t('selectLot', row)}
            checked={selectedIds.has(row.lotId)}
            onChange={({ target }) => select(row.lotId, target.checked)}
          />
          <PartTitle part={row} linked />
        </span>
      ),
    },
    {
      title: t('dateCode'),
      render: ({ dateCode, lotId }) => <TwoLines note={`#${lotId}`}>{dateCode}</TwoLines>,
    },
    { title: t('pieces'), align: 'right', render: ({ quantity }) => formatAmount(quantity) },
    {
      title: t('myPrice'),
      align: 'right',
      render: (row) =>
        row.status === 'AVAILABLE' ? (
          cell('price', row, t('unoffered'))
        ) : (
          <LotStatusTag status={row.status} />
        ),
    },
    {
      title: t('toOffer'),
      align: 'right',
      render: (row) =>
        row.status === 'AVAILABLE'
          ? cell('quantity', row, t('allPieces', { pieces: formatAmount(row.offerable) }))
          : UNKNOWN,
    },
    {
      ...bestAsk,
      render: (row) => (
        <TwoLines note={isStillUndercut(row) && <span className={styles.caution}>{t('belowMine')}</span>}>
          {bestAsk.render(row)}
        </TwoLines>
      ),
    },
    priceColumn(t('bestBid'), shown, (row) => row.bestBid),
    priceColumn(t('lastTrade'), shown, (row) => row.lastPrice),
    { title: t('demand'), align: 'right', render: ({ demand }) => <Demand {...demand} /> },
    {
      title: t('storageCost'),
      align: 'right',
      render: ({ storageCost }) => (storageCost === '0' ? UNKNOWN : formatMoneyAtMost(storageCost)),
    },
  ];

  function noteOf({ lotId, price, highestPrice }: StockRow): ReactNode {
    if (lotId in edits) return refusals[lotId] && <p className={styles.refusal}>{refusals[lotId]}</p>;
    if (highestPrice === null) return null;
    const range = { lowest: formatPiecePrice(price), highest: formatPiecePrice(highestPrice) };
    return <p className={styles.hint}>{t('severalPrices', range)}</p>;
  }

  return (
    <div className={styles.sheet}>
      <DataTable
        label={t('myStock')}
        columns={columns}
        rows={shown}
        rowKey={({ lotId }) => lotId}
        detail={noteOf}
      />
      {pager}
    </div>
  );
}

function Demand({ quantity, buyers, targetPrice }: StockRow['demand']): ReactNode {
  const t = useText();
  if (buyers === 0) return UNKNOWN;
  const upTo = targetPrice === null ? '' : ` · ≤ ${formatPiecePrice(targetPrice)}`;
  return <TwoLines note={t('buyers', { count: buyers }) + upTo}>{formatAmount(quantity)}</TwoLines>;
}
