import type { Headline } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDateTime } from '../format/time';
import styles from './headline-list.module.css';

/** Announcements, each a link to its page. */
export function HeadlineList({ headlines }: { headlines: Headline[] }): ReactNode {
  return (
    <ul className={styles.list}>
      {headlines.map(({ id, title, time }) => (
        <li key={id}>
          <Link to={`/announcement/${id}`}>
            <span>{title}</span>
            <time dateTime={new Date(time).toISOString()}>{formatDateTime(time)}</time>
          </Link>
        </li>
      ))}
    </ul>
  );
}
