import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useMay } from '../api/permissions';
import styles from './components.module.css';

export type Fact = [label: string, value: ReactNode, width?: 'wide'];

/** Labelled values. One with nothing to show is left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value !== null && value !== undefined && value !== '' && value !== false)
        .map(([label, value, width]) => (
          <div key={label} className={width && styles.wide}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Long text in a table cell. On a phone it gets a line of its own. */
export function WrappedText({ children, code }: { children: ReactNode; code?: boolean }): ReactNode {
  const Tag = code ? 'code' : 'span';
  return <Tag className={styles.wrapped}>{children}</Tag>;
}

export function MemberLink(member: { memberId: number | string; username: string }): ReactNode {
  if (!useMay()('members.read')) return member.username;
  return <Link to={`/operator/members/${member.memberId}`}>{member.username}</Link>;
}

/** A quieter second line in a table cell. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <small className={styles.note}>{children}</small>;
}
