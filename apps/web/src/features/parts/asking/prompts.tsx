import { exactKey, MPN_CHARACTERS, type Part } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { AskButton } from './ask-button';
import styles from './asking.module.css';
import { useText } from './texts';

function isInStock({ offers }: Part): boolean {
  return offers.some(({ bestAsk }) => bestAsk !== null);
}

/** Under a search's results, unless the very part that was typed can be bought. */
export function AskForSearch({ q, found }: { q: string; found: Part[] }): ReactNode {
  const t = useText();
  if (found.some((part) => exactKey(part.mpn) === exactKey(q) && isInStock(part))) return null;
  const isFailed = !found.some(isInStock);
  if (q === '' && !isFailed) return null;
  return (
    <div className={styles.prompt}>
      <p>{t('notFound')}</p>
      <AskButton
        key={q}
        once
        line={{ mpn: q.slice(0, MPN_CHARACTERS) }}
        button={{ type: isFailed ? 'primary' : 'default' }}
      />
    </div>
  );
}

/** On the page of a part that has no stock. */
export function AskForPart({ part: { mpn, brand } }: { part: Part }): ReactNode {
  const t = useText();
  return (
    <div className={styles.part}>
      <p>{t('noStock')}</p>
      <AskButton
        once
        name={mpn}
        line={{ mpn, manufacturer: brand }}
        button={{ type: 'primary', size: 'large' }}
      />
    </div>
  );
}
