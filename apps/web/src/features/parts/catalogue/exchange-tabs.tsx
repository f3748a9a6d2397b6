import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { BOM_PATH, partSearchPath, WANTED_PATH } from '@/shared/routing/part-paths';
import { SELLING_PATH } from '@/shared/routing/selling-paths';
import styles from './exchange-tabs.module.css';
import { useText } from './texts';

const SECTIONS = [
  { key: 'trading', to: '/exchange' },
  { key: 'partSearch', to: partSearchPath() },
  { key: 'bomQuote', to: BOM_PATH },
  { key: 'wanted', to: WANTED_PATH },
  { key: 'selling', to: SELLING_PATH },
] as const;

type SectionKey = (typeof SECTIONS)[number]['key'];

/** The pages under the header's Exchange entry. */
export function ExchangeTabs({ active }: { active: SectionKey }): ReactNode {
  const t = useText();
  return (
    <nav className={styles.tabs} aria-label={t('sections')}>
      {SECTIONS.map(({ key, to }) => (
        <Link key={key} to={to} aria-current={key === active ? 'page' : undefined}>
          {t(key)}
        </Link>
      ))}
    </nav>
  );
}

export function TabbedPage({ active, children }: { active: SectionKey; children: ReactNode }): ReactNode {
  return (
    <>
      <ExchangeTabs active={active} />
      <div className={styles.page}>{children}</div>
    </>
  );
}
