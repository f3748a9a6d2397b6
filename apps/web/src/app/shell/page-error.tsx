import type { ReactNode } from 'react';
import { useText } from '../texts';
import { usePlaceholderRemoval } from './page-effects';
import styles from './shell.module.css';

/** Most often a page's code could not be downloaded, because the site was updated or is unreachable. */
export function PageError(): ReactNode {
  const t = useText();
  usePlaceholderRemoval();
  return (
    <div className={styles.pageError} role="alert">
      <h1>{t('pageFailed')}</h1>
      <button type="button" onClick={() => location.reload()}>
        {t('reload')}
      </button>
    </div>
  );
}
