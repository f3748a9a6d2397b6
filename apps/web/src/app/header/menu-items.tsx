import { CheckOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classNames } from '@/shared/format/text';
import type { NavEntry } from '@/shared/routing/page';
import { useText } from '../texts';
import type { ChoiceGroup, LinkEntry } from './entries';
import styles from './header.module.css';
import { useLogout } from './use-logout';

interface LinksProps {
  entries: LinkEntry[];
  activeEntry?: NavEntry;
  className?: string;
}

export function Links({ entries, activeEntry, className }: LinksProps): ReactNode {
  return entries.map(({ label, to, nav, primary, mark }) => (
    <Link
      key={label}
      to={to}
      className={classNames(className, primary && styles.primary)}
      aria-current={nav && nav === activeEntry ? 'page' : undefined}
    >
      {label}
      {mark && <span className={styles.mark} title={mark} aria-hidden />}
    </Link>
  ));
}

export function Choices({ group }: { group: ChoiceGroup }): ReactNode {
  return (
    <div role="group" aria-label={group.label} className={styles.group}>
      <div className={styles.heading}>{group.label}</div>
      {group.choices.map(({ label, isChosen, choose }) => (
        <button key={label} type="button" className={styles.item} aria-pressed={isChosen} onClick={choose}>
          {label}
          {isChosen && <CheckOutlined aria-hidden />}
        </button>
      ))}
    </div>
  );
}

export function LogoutButton(): ReactNode {
  const t = useText();
  const logOut = useLogout();
  return (
    <button type="button" className={styles.item} onClick={() => void logOut()}>
      {t('logOut')}
    </button>
  );
}
