import { CONSOLE_PATH } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSite } from '@/shared/api/hooks';
import { useText } from '../texts';
import { GiveFunds } from './give-funds';
import styles from './sandbox-banner.module.css';
import { VerifyMe } from './verify-me';

export function SandboxBanner(): ReactNode {
  const t = useText();
  if (useSite()?.mode !== 'sandbox') return null;
  return (
    <aside className={styles.banner} aria-label={t('sandbox')}>
      <strong className={styles.badge}>{t('sandbox')}</strong>
      <span className={styles.note}>{t('sandboxNote')}</span>
      <div className={styles.actions}>
        <VerifyMe />
        <GiveFunds />
        <Link to="/inbox">{t('inbox')}</Link>
        <Link to={CONSOLE_PATH}>{t('console')}</Link>
      </div>
    </aside>
  );
}
