import type { StockRow } from '@partbook/contracts';
import { Button, Checkbox, Input, Space } from 'antd';
import { useState, type ReactNode } from 'react';
import { toast } from '@/shared/toast/toast';
import { useText } from '../texts';
import { factorOf, fieldsOf, scaledPrice, WITHDRAWN, type Edit, type Edits } from './edits';
import styles from './stock.module.css';

interface BulkActionsProps {
  /** All that the search and the filter leave, on every page. A selected row that they hide is left alone. */
  rows: StockRow[];
  selectedIds: ReadonlySet<string>;
  edits: Edits;
  onSelect: (lotIds: ReadonlySet<string>) => void;
  onEdit: (edits: Edits) => void;
}

export function BulkActions({ rows, selectedIds, edits, onSelect, onEdit }: BulkActionsProps): ReactNode {
  const t = useText();
  const [percent, setPercent] = useState('');
  const factor = factorOf(percent);
  const selected = rows.filter(({ lotId }) => selectedIds.has(lotId));
  const isIdle = selected.length === 0;

  function reprice(
    priceOf: (row: StockRow, edit: Edit) => string | null,
    ifMissing: 'hadNoPrice' | 'hadNoAsk',
  ): void {
    const repriced: Edits = {};
    for (const row of selected) {
      const edit = fieldsOf(row, edits);
      const price = priceOf(row, edit);
      if (price !== null) repriced[row.lotId] = { ...edit, price };
    }
    onEdit(repriced);
    const count = selected.length - Object.keys(repriced).length;
    if (count > 0) toast.warning(t(ifMissing, { count }));
  }

  function changeByPercent(): void {
    if (factor === null) return;
    reprice((row, edit) => scaledPrice(row, edit, factor), 'hadNoPrice');
    // Or a second click would take the percentage twice.
    setPercent('');
  }

  const total = rows.length.toLocaleString('en');
  return (
    <div className={styles.bulk} data-idle={isIdle}>
      <Checkbox
        checked={!isIdle && selected.length === rows.length}
        indeterminate={!isIdle && selected.length < rows.length}
        onChange={({ target }) => onSelect(new Set(target.checked ? rows.map(({ lotId }) => lotId) : []))}
      >
        {isIdle
          ? t('selectAll', { total })
          : t('selected', { selected: selected.length.toLocaleString('en'), total })}
      </Checkbox>
      <Space.Compact>
        <Input
          className={styles.percent}
          aria-label={t('percent')}
          placeholder="-5"
          suffix="%"
          disabled={isIdle}
          status={factor === null && /[^\s+-]/.test(percent) ? 'error' : undefined}
          value={percent}
          onChange={({ target }) => setPercent(target.value)}
          onPressEnter={changeByPercent}
        />
        <Button disabled={isIdle || factor === null} onClick={changeByPercent}>
          {t('changeByPercent')}
        </Button>
      </Space.Compact>
      <Button disabled={isIdle} onClick={() => reprice(({ bestAsk }) => bestAsk, 'hadNoAsk')}>
        {t('matchBestAsk')}
      </Button>
      <Button
        disabled={isIdle}
        onClick={() => onEdit(Object.fromEntries(selected.map(({ lotId }) => [lotId, WITHDRAWN])))}
      >
        {t('withdraw')}
      </Button>
    </div>
  );
}
