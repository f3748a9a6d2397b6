import type { ReactNode } from 'react';
import { formatTime } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import common from './bom.module.css';
import { useQuoteWords } from './quote-words';
import styles from './quote.module.css';
import { useText } from './texts';
import type { Basket } from './use-quote';

interface TotalsProps {
  basket: Basket;
  isStale: boolean;
  /** Its buttons. */
  children: ReactNode;
}

export function Totals({ basket, isStale, children }: TotalsProps): ReactNode {
  const t = useText();
  const words = useQuoteWords();
  return (
    <section className={styles.totals} aria-label={t('expected')} aria-busy={isStale}>
      <div>
        <small>{t('totalOf', { count: basket.priced.length })}</small>
        <strong>{formatMoney(basket.total)}</strong>
      </div>
      <div className={styles.notes}>
        <span className={basket.leftOut.length + basket.short > 0 ? common.attention : undefined}>
          {words.gaps(basket)}
        </span>
        <span>
          {t(basket.pricesIncludeVat ? 'withVat' : 'withoutVat')} ·{' '}
          {t('pricedAt', { time: formatTime(basket.time) })}
        </span>
      </div>
      <div className={styles.totalActions}>{children}</div>
    </section>
  );
}
