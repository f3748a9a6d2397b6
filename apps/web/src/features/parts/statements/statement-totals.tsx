import { TRANSFER_KINDS, type Statement } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { useLanguage } from '@/shared/i18n/language';
import { Figures } from './figures';
import { formatBooked } from './format';
import styles from './statements.module.css';
import { useText } from './texts';

export const BALANCE_FIGURES = ['opening', 'incoming', 'outgoing', 'closing'] as const;

export function StatementTotals({ month, unit }: { month: string; unit: string }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const query = useApiQuery('statement', { month, unit });

  function nameOf({ kind, amount }: Statement['totals'][number]): string {
    if (kind !== 'TRADE') return TRANSFER_KINDS[kind][language];
    return t(amount.startsWith('-') ? 'tradesOut' : 'tradesIn');
  }

  return (
    <Section>
      <QueryPanel query={query}>
        {(statement) => (
          <>
            <Figures
              figures={BALANCE_FIGURES.map((name) => [t(name), formatBooked(statement[name], unit)])}
            />
            <dl className={styles.totals}>
              {statement.totals.map((total) => (
                <div key={`${total.kind} ${total.amount}`}>
                  <dt>{t('totalOf', { name: nameOf(total), count: total.count.toLocaleString('en') })}</dt>
                  <dd>{formatBooked(total.amount, unit)}</dd>
                </div>
              ))}
            </dl>
          </>
        )}
      </QueryPanel>
    </Section>
  );
}
