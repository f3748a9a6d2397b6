import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { formatFixed } from '@/shared/format/number';
import styles from './home.module.css';
import { useText } from './texts';

const REFRESH_MS = 30_000;
const TURNOVERS_SHOWN = 2;
const FEWEST_SHOWN = 2;

export function Figures(): ReactNode {
  const t = useText();
  const { data } = useApiQuery('indexInfo', {}, { refetchInterval: REFRESH_MS });
  const turnovers = data?.turnover24h.slice(0, TURNOVERS_SHOWN) ?? [];
  const figures = [
    { label: t('marketCount'), value: data?.markets },
    { label: t('memberCount'), value: data?.members },
    { label: t('trades'), value: data?.trades24h },
    ...turnovers.map(({ unit, amount }) => ({ label: t('turnoverIn', { unit }), value: amount })),
  ].filter(({ value }) => value === undefined || Number(value) > 0);
  // A new site has nothing to boast of, and one figure alone is no row.
  if (figures.length < FEWEST_SHOWN) return null;
  return (
    <section aria-label={t('figures')}>
      <dl className={styles.figures}>
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="figure">{formatFixed(value?.toString(), 0)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
