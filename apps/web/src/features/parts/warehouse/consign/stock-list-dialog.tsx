import { stockFieldSchema, type StockField, type StockLine, type StockList } from '@partbook/contracts';
import { Alert, Button, Checkbox, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { api, errorMessage } from '@/shared/api/client';
import { FileDrop } from '../../table-file/file-drop';
import { TableMapping } from '../../table-file/table-mapping';
import { useChosenFile } from '../../table-file/use-chosen-file';
import { useText } from '../texts';
import styles from '../warehouse.module.css';

interface StockListDialogProps {
  /** For the button, if the lines are not added to a consignment. */
  takeLabel?: (count: number) => string;
  onTake: (lines: StockLine[]) => void;
  onClose: () => void;
}

export function StockListDialog({ takeLabel, onTake, onClose }: StockListDialogProps): ReactNode {
  const t = useText();
  const { reading, isReading, error, read } = useChosenFile<StockField, StockList>(api.readStockList);
  const [chosenToOffer, setChosenToOffer] = useState<boolean | null>(null);

  const lines = reading?.table.lines ?? [];
  const isForeign = reading?.table.warnings.some(({ key }) => key === 'stockPriceCurrency');
  const offers = chosenToOffer ?? !isForeign;
  const take = reading && (
    <Button
      type="primary"
      disabled={lines.length === 0}
      loading={isReading}
      onClick={() => onTake(offers ? lines : lines.map((line) => ({ ...line, price: '' })))}
    >
      {takeLabel?.(lines.length) ?? t('takeLines', { count: lines.length })}
    </Button>
  );
  return (
    <Modal
      open
      centered
      width={reading ? 900 : 560}
      title={t('uploadStockList')}
      footer={take}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        {!reading && <FileDrop isReading={isReading} onFile={(file) => read(file, {})} />}
        {error && <Alert type="error" showIcon title={errorMessage(error)} />}
        {reading && (
          <TableMapping
            table={reading.table}
            fields={stockFieldSchema.options.map((name) => ({ name, label: t(name) }))}
            options={reading.options}
            onChange={(options) => read(reading.file, options)}
          />
        )}
        {lines.some(({ price }) => price !== '') && (
          <Checkbox checked={offers} onChange={({ target }) => setChosenToOffer(target.checked)}>
            {t('offerAtListed')}
          </Checkbox>
        )}
      </div>
    </Modal>
  );
}
