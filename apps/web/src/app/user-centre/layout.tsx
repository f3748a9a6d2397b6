import { useEffect, useRef, type ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { useUnreadCount } from '@/shared/api/notifications';
import { StatusTag } from '@/shared/components/status-tag';
import { useMember } from '@/shared/session/session';
import { useHasDigitalAssets } from '@/shared/site/traits';
import styles from './layout.module.css';
import { activeEntryOf, MENU } from './menu';
import { useText } from './texts';

export function UserCentreLayout(): ReactNode {
  return (
    <div className={styles.centre}>
      <div className={styles.side}>
        <Profile />
        <Menu />
      </div>
      <div className={styles.content}>
        <Outlet />
      </div>
    </div>
  );
}

function Profile(): ReactNode {
  const t = useText();
  const member = useMember();
  if (!member) return null;
  return (
    <div className={styles.profile}>
      <span className={styles.avatar} aria-hidden>
        {Array.from(member.username)[0]}
      </span>
      <div>
        <div className={styles.username}>{member.username}</div>
        <StatusTag tone={member.verified ? 'good' : 'plain'}>
          {t(member.verified ? 'verified' : 'notVerified')}
        </StatusTag>
      </div>
    </div>
  );
}

function Menu(): ReactNode {
  const t = useText();
  const unread = useUnreadCount();
  const active = activeEntryOf(useLocation().pathname);
  const menu = useRef<HTMLElement>(null);

  // On a phone the menu is one row that scrolls sideways.
  useEffect(() => {
    const link = menu.current?.querySelector<HTMLElement>(`[href="${active}"]`);
    if (link)
      menu.current?.scrollTo({ left: link.offsetLeft + (link.offsetWidth - menu.current.offsetWidth) / 2 });
  }, [active]);
  const hasDigitalAssets = useHasDigitalAssets();

  return (
    <nav ref={menu} className={styles.menu} aria-label={t('userCentre')}>
      {MENU.map((group) => (
        <div key={group.label} className={styles.group}>
          <div className={styles.groupLabel}>{t(group.label)}</div>
          {group.entries
            .filter((entry) => hasDigitalAssets || !entry.isForDigitalAssets)
            .map(({ label, to, icon: Icon }) => (
              <Link key={to} to={to} aria-current={to === active ? 'page' : undefined}>
                <Icon aria-hidden />
                {t(label)}
                {label === 'notifications' && unread > 0 && (
                  <span className={styles.unread} title={t('unread')}>
                    {unread > 99 ? '99+' : unread}
                  </span>
                )}
              </Link>
            ))}
        </div>
      ))}
    </nav>
  );
}
