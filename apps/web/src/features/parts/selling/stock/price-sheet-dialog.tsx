import { priceFieldSchema, type PriceField, type PriceSheet } from '@partbook/contracts';
import { Alert, Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { api, errorMessage } from '@/shared/api/client';
import { useLocalPage } from '@/shared/components/local-paging';
import { useMessage } from '@/shared/i18n/use-message';
import { FileDrop } from '../../table-file/file-drop';
import { TableMapping } from '../../table-file/table-mapping';
import { useChosenFile } from '../../table-file/use-chosen-file';
import { useText } from '../texts';
import styles from './stock.module.css';

const FIELD_LABELS = {
  lotId: 'lotId',
  mpn: 'mpn',
  manufacturer: 'manufacturer',
  dateCode: 'dateCode',
  price: 'myPrice',
  toOffer: 'toOffer',
} as const satisfies Record<PriceField, string>;

interface PriceSheetDialogProps {
  /** Without a column of quantities, a lot that is partly offered stays so. */
  onTake: (offers: PriceSheet['offers'], namesQuantities: boolean) => void;
  onClose: () => void;
}

export function PriceSheetDialog({ onTake, onClose }: PriceSheetDialogProps): ReactNode {
  const t = useText();
  const { reading, isReading, error, read } = useChosenFile<PriceField, PriceSheet>(api.readPriceSheet);
  const count = reading?.table.offers.length ?? 0;
  const take = reading && (
    <Button
      type="primary"
      disabled={count === 0 || error !== null}
      loading={isReading}
      onClick={() => onTake(reading.table.offers, reading.table.mapping.toOffer !== null)}
    >
      {t('takePrices', { count, lots: count.toLocaleString('en') })}
    </Button>
  );
  return (
    <Modal
      open
      centered
      width={reading ? 900 : 560}
      title={t('upload')}
      footer={take}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        {!reading && (
          <>
            <p className={styles.hint}>{t('uploadHint')}</p>
            <FileDrop isReading={isReading} onFile={(file) => read(file, {})} />
          </>
        )}
        {error && <Alert type="error" showIcon title={errorMessage(error)} />}
        {reading && (
          <>
            <SkippedRows skipped={reading.table.skipped} />
            <TableMapping
              table={reading.table}
              fields={priceFieldSchema.options.map((name) => ({ name, label: t(FIELD_LABELS[name]) }))}
              options={reading.options}
              onChange={(options) => read(reading.file, options)}
            />
          </>
        )}
      </div>
    </Modal>
  );
}

function SkippedRows({ skipped }: Pick<PriceSheet, 'skipped'>): ReactNode {
  const t = useText();
  const say = useMessage();
  const { shown, pager } = useLocalPage(skipped, 5);
  if (skipped.length === 0) return null;
  const rows = shown.map(({ row, mpn, reason }) => (
    <div key={row}>{[t('rowNumber', { row }), mpn, say(reason)].filter(Boolean).join(' · ')}</div>
  ));
  return (
    <Alert
      type="warning"
      title={t('skippedCount', { count: skipped.length })}
      description={
        <>
          {rows}
          {pager}
        </>
      }
    />
  );
}
