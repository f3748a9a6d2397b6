import type { Holding } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { exact } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { useDraft, useMarket } from '../state/market-scope';
import { useText } from '../texts';
import styles from './order-form.module.css';

interface FreeLot extends Holding {
  /** Neither offered nor set aside for a delivery. */
  free: bigint;
}

/** The lots that the member could sell from. Undefined unless they are selling a part, and until it is known. */
export function useFreeLots(): FreeLot[] | undefined {
  const { base, baseKind } = useMarket();
  const isSellingPart = useDraft().direction === 'SELL' && baseKind === 'PART';
  const { data } = useApiQuery('lots', { units: base }, { enabled: isSellingPart });
  if (!isSellingPart) return undefined;
  return data
    ?.map((lot) => ({
      ...lot,
      free: exact(lot.quantity) - exact(lot.reserved) - exact(lot.offered) - exact(lot.bound),
    }))
    .filter(({ status, free }) => status === 'AVAILABLE' && free > 0n);
}

interface LotFieldProps {
  lots: FreeLot[];
  onChange: (lotId: string | null) => void;
}

/** A chosen lot that runs out stays chosen, so that no other is sold at its price by surprise. */
export function LotField({ lots, onChange }: LotFieldProps): ReactNode {
  const t = useText();
  const { lotId } = useDraft();
  const isUsedUp = lotId !== null && !lots.some((lot) => lot.lotId === lotId);
  if (lots.length === 0 && !isUsedUp) return null;
  return (
    <label className={styles.field}>
      <span className="muted">{t('lot')}</span>
      <select
        aria-label={t('lot')}
        value={lotId ?? ''}
        onChange={({ target }) => onChange(target.value || null)}
      >
        <option value="">{t('oldestLots')}</option>
        {lots.map((lot) => (
          <option key={lot.lotId} value={lot.lotId}>
            {t('freeLot', { dateCode: lot.dateCode, lotId: lot.lotId, pieces: formatAmount(lot.free) })}
          </option>
        ))}
        {isUsedUp && <option value={lotId}>{t('usedUpLot', { lotId })}</option>}
      </select>
    </label>
  );
}
