import {
  BgColorsOutlined,
  DownOutlined,
  GlobalOutlined,
  MenuOutlined,
  UserOutlined,
} from '@ant-design/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSiteName } from '@/shared/api/site-name';
import { useIsNarrow } from '@/shared/browser/device';
import { shorten } from '@/shared/format/text';
import { LANGUAGE_NAMES, useLanguage } from '@/shared/i18n/language';
import type { NavEntry } from '@/shared/routing/page';
import { useMember } from '@/shared/session/session';
import { Logo } from '@/shared/site/logo';
import { useText } from '../texts';
import { Clock } from './clock';
import { Dropdown } from './dropdown';
import { useHeaderEntries } from './entries';
import styles from './header.module.css';
import { Choices, Links, LogoutButton } from './menu-items';
import { PartSearch } from './part-search';

const MobileDrawer = lazy(async () => ({ default: (await import('./mobile-drawer')).MobileDrawer }));

interface HeaderProps {
  activeEntry: NavEntry;
}

export function Header({ activeEntry }: HeaderProps): ReactNode {
  const t = useText();
  const name = useSiteName();
  const isNarrow = useIsNarrow();
  return (
    <header className={styles.header}>
      <Link to="/" className={styles.logo}>
        <Logo height={28} alt={name ? '' : t('home')} />
        <span>{name}</span>
      </Link>
      {isNarrow ? <NarrowEntries activeEntry={activeEntry} /> : <WideEntries activeEntry={activeEntry} />}
    </header>
  );
}

function WideEntries({ activeEntry }: HeaderProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const member = useMember();
  const entries = useHeaderEntries();
  return (
    <>
      <nav className={styles.navigation} aria-label={t('mainNavigation')}>
        <Links entries={entries.navigation} activeEntry={activeEntry} className={styles.entry} />
      </nav>
      <div className={styles.tools}>
        <PartSearch />
        <Clock />
        <Dropdown
          title={t('language')}
          label={
            <>
              <GlobalOutlined aria-hidden /> {LANGUAGE_NAMES[language]}
            </>
          }
        >
          <Choices group={entries.language} />
        </Dropdown>
        <Dropdown title={t('appearance')} label={<BgColorsOutlined aria-label={t('appearance')} />}>
          {entries.appearance.map((group) => (
            <Choices key={group.label} group={group} />
          ))}
        </Dropdown>
        <Links entries={member ? entries.member : entries.visitor} className={styles.entry} />
        {member && (
          <Dropdown
            title={member.username}
            label={
              <>
                <UserOutlined aria-hidden /> {shorten(member.username)}
                <DownOutlined aria-hidden className={styles.caret} />
              </>
            }
          >
            <div className={styles.heading}>{member.username}</div>
            <Links entries={entries.memberMenu} className={styles.item} />
            <LogoutButton />
          </Dropdown>
        )}
      </div>
    </>
  );
}

function NarrowEntries({ activeEntry }: HeaderProps): ReactNode {
  const t = useText();
  const member = useMember();
  const entries = useHeaderEntries();
  // The drawer's code is not downloaded until it is first opened.
  const [drawer, setDrawer] = useState<'unused' | 'open' | 'closed'>('unused');
  return (
    <div className={styles.tools}>
      <PartSearch />
      {!member && <Links entries={entries.visitor} className={styles.entry} />}
      <button
        type="button"
        className={styles.entry}
        aria-label={t('menu')}
        aria-expanded={drawer === 'open'}
        onClick={() => setDrawer(drawer === 'open' ? 'closed' : 'open')}
      >
        <MenuOutlined aria-hidden />
      </button>
      {drawer !== 'unused' && (
        <Suspense>
          <MobileDrawer
            activeEntry={activeEntry}
            isOpen={drawer === 'open'}
            onClose={() => setDrawer('closed')}
          />
        </Suspense>
      )}
    </div>
  );
}
