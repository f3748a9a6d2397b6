import { isPartlyOffered, type PriceSheet, type StockRow } from '@partbook/contracts';
import { Button } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { Empty } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { useFilter } from '@/shared/filters/use-filter';
import { toast } from '@/shared/toast/toast';
import { useText } from '../texts';
import { BulkActions } from './bulk-actions';
import { changesOf, differs, type Edits } from './edits';
import { PreviewDialog, type Refusals } from './preview-dialog';
import { PriceSheetDialog } from './price-sheet-dialog';
import { readView, SheetTools } from './sheet-tools';
import { StockTable } from './stock-table';
import styles from './stock.module.css';
import { useEdits } from './use-edits';
import { rowsInView } from './views';

export function StockSheet({ rows }: { rows: StockRow[] }): ReactNode {
  const t = useText();
  const [view, changeView] = useFilter(readView);
  const { edits, add, drop } = useEdits(rows);
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const [refusals, setRefusals] = useState<Refusals>({});
  const [dialog, setDialog] = useState<'upload' | 'preview' | null>(null);
  const inView = useMemo(() => rowsInView(rows, view), [rows, view]);
  const changes = useMemo(() => changesOf(rows, edits), [rows, edits]);

  function takeSheet(offers: PriceSheet['offers'], namesQuantities: boolean): void {
    const byLot = new Map(offers.map((offer) => [offer.lotId, offer]));
    const taken: Edits = {};
    for (const row of rows) {
      const offer = byLot.get(row.lotId);
      if (!offer) continue;
      const kept = !namesQuantities && isPartlyOffered(row) ? row.offered : '';
      const edit = { price: offer.price ?? '', quantity: offer.quantity ?? kept };
      if (differs(row, edit)) taken[row.lotId] = edit;
    }
    drop([...byLot.keys()]);
    add(taken);
    const changesAny = Object.keys(taken).length > 0;
    setDialog(changesAny ? 'preview' : null);
    if (!changesAny) toast.success(t('sameAsNow'));
  }

  function finish(doneIds: string[], refused: Refusals): void {
    const changed = new Set(changes.map(({ row }) => row.lotId));
    drop([...doneIds, ...Object.keys(edits).filter((lotId) => !changed.has(lotId))]);
    setRefusals(refused);
    setSelectedIds(new Set());
    setDialog(null);
  }

  return (
    <>
      <SheetTools rows={rows} view={view} onChange={changeView} onUpload={() => setDialog('upload')} />
      <Section flush>
        <BulkActions
          rows={inView}
          selectedIds={selectedIds}
          edits={edits}
          onSelect={setSelectedIds}
          onEdit={add}
        />
        {inView.length === 0 ? (
          <Empty>{t('noMatch')}</Empty>
        ) : (
          <StockTable
            key={JSON.stringify(view)}
            rows={inView}
            edits={edits}
            refusals={refusals}
            selectedIds={selectedIds}
            onSelect={setSelectedIds}
            onEdit={add}
            onUndo={(lotId) => drop([lotId])}
          />
        )}
      </Section>
      <p className={styles.hint}>{t('sheetHint')}</p>
      {changes.length > 0 && (
        <div className={styles.pending} role="region" aria-label={t('pendingChanges')}>
          <span>
            {t('changeCount', { count: changes.length, lots: changes.length.toLocaleString('en') })}
          </span>
          <Button onClick={() => drop(Object.keys(edits))}>{t('discard')}</Button>
          <Button type="primary" onClick={() => setDialog('preview')}>
            {t('preview')}
          </Button>
        </div>
      )}
      {dialog === 'upload' && <PriceSheetDialog onTake={takeSheet} onClose={() => setDialog(null)} />}
      {dialog === 'preview' && (
        <PreviewDialog changes={changes} onDone={finish} onClose={() => setDialog(null)} />
      )}
    </>
  );
}
