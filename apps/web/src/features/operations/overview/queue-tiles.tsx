import { DAY_MS, HOUR_MS, MINUTE_MS } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { UNKNOWN } from '@/shared/format/number';
import { QUEUE_REFRESH, useCounts } from '../api/counts';
import { useMay } from '../api/permissions';
import { trpc } from '../api/trpc';
import { useMenuText } from '../locales/menu';
import { linkTo, PAGES } from '../pages';
import styles from './overview.module.css';
import { useText } from './texts';

const QUEUES = PAGES.filter(({ count }) => count && count !== 'reconciliations');

/** Each queue's length, and how long its oldest item has waited. */
export function QueueTiles(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const may = useMay();
  const counts = useCounts();
  const waits: Partial<Record<string, number | null>> =
    trpc.overview.waits.useQuery(undefined, QUEUE_REFRESH).data ?? {};

  function waitText(ms: number): string {
    if (ms < HOUR_MS) return t('waitedMinutes', { minutes: Math.max(1, Math.floor(ms / MINUTE_MS)) });
    if (ms < 2 * DAY_MS) return t('waitedHours', { hours: Math.floor(ms / HOUR_MS) });
    return t('waitedDays', { count: Math.floor(ms / DAY_MS) });
  }

  return (
    <div className={styles.queues}>
      {QUEUES.filter(({ needs }) => may(needs)).map((page) => {
        const count = page.count && counts?.[page.count];
        const wait = page.count && waits[page.count];
        return (
          <Link key={page.path} to={linkTo(page)} data-waiting={Boolean(count)}>
            <span>{menu(page.title)}</span>
            <strong>{count ?? UNKNOWN}</strong>
            <small>{typeof wait === 'number' && waitText(wait)}</small>
          </Link>
        );
      })}
    </div>
  );
}
