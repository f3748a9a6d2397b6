import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { TitledPage } from '@/shared/components/titled-page';
import { CHECK_LIST_PATH, CONSIGN_PATH, SELLING_PATH, STATEMENTS_PATH } from '@/shared/routing/selling-paths';
import { TabbedPage } from '../catalogue/exchange-tabs';
import styles from './selling-page.module.css';
import { useText } from './texts';

const TABS = [
  { label: 'myStock', to: SELLING_PATH },
  { label: 'checkList', to: CHECK_LIST_PATH },
  { label: 'consign', to: CONSIGN_PATH },
  { label: 'statements', to: STATEMENTS_PATH },
] as const;

export function SellingPage(): ReactNode {
  const t = useText();
  const tabs = (
    <nav className={styles.tabs} aria-label={t('selling')}>
      {TABS.map(({ label, to }) => (
        <NavLink key={to} to={to} end>
          {t(label)}
        </NavLink>
      ))}
    </nav>
  );
  return (
    <TabbedPage active="selling">
      <TitledPage title={t('selling')} actions={tabs}>
        <Outlet />
      </TitledPage>
    </TabbedPage>
  );
}
