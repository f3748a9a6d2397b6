import { useEffect, useState, type ReactNode } from 'react';
import { formatDateTime, timezoneLabels } from '@/shared/format/time';
import styles from './header.module.css';

const TICK_MS = 1000;

export function Clock(): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const timezone = timezoneLabels(-new Date(now).getTimezoneOffset());
  return (
    <div className={styles.clock}>
      <time>{formatDateTime(now)}</time> <span title={timezone.exact}>{timezone.short}</span>
    </div>
  );
}
