import { referenceNumber, type FinanceRecord } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { UNKNOWN } from '@/shared/format/number';
import { shipmentPath } from '@/shared/routing/purchase-paths';
import { storageChargesPath } from '@/shared/routing/selling-paths';
import { useText } from './texts';

export function RecordReference({
  record,
}: {
  record: Pick<FinanceRecord, 'id' | 'kind' | 'reference'>;
}): ReactNode {
  const t = useText();
  const { id, kind, reference } = record;
  if (kind === 'STORAGE_FEE') return <Link to={storageChargesPath(id)}>{t('daysAndLots')}</Link>;
  const number = referenceNumber(record);
  if (number === '') return UNKNOWN;
  const isOfDelivery = kind === 'DELIVERY' || kind === 'DELIVERY_FEE';
  return isOfDelivery ? <Link to={shipmentPath(reference)}>{number}</Link> : number;
}
