import { Drawer } from 'antd';
import type { ReactNode } from 'react';
import { shorten } from '@/shared/format/text';
import type { NavEntry } from '@/shared/routing/page';
import { useMember } from '@/shared/session/session';
import { useText } from '../texts';
import { Clock } from './clock';
import { useHeaderEntries } from './entries';
import styles from './header.module.css';
import { Choices, Links, LogoutButton } from './menu-items';

interface MobileDrawerProps {
  activeEntry: NavEntry;
  isOpen: boolean;
  onClose: () => void;
}

export function MobileDrawer({ activeEntry, isOpen, onClose }: MobileDrawerProps): ReactNode {
  const t = useText();
  const member = useMember();
  const entries = useHeaderEntries();
  return (
    <Drawer
      title={member ? <span title={member.username}>{shorten(member.username)}</span> : t('menu')}
      open={isOpen}
      onClose={onClose}
      size={290}
      footer={<Clock />}
      styles={{ body: { padding: 8 } }}
      destroyOnHidden
    >
      <div className={styles.drawer} onClick={onClose}>
        <nav className={styles.group} aria-label={t('mainNavigation')}>
          <Links entries={entries.navigation} activeEntry={activeEntry} className={styles.item} />
        </nav>
        <div className={styles.group}>
          <Links
            entries={member ? [...entries.member, ...entries.memberMenu] : entries.visitor}
            className={styles.item}
          />
          {member && <LogoutButton />}
        </div>
        {[entries.language, ...entries.appearance].map((group) => (
          <Choices key={group.label} group={group} />
        ))}
      </div>
    </Drawer>
  );
}
