import { DashboardOutlined } from '@ant-design/icons';
import { CONSOLE_PATH } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useCounts } from '../api/counts';
import { useMay } from '../api/permissions';
import { useMenuText } from '../locales/menu';
import { linkTo, MENU } from '../pages';
import { useConsoleText } from '../texts';
import styles from './shell.module.css';

export function Menu({ onChoose }: { onChoose?: () => void }): ReactNode {
  const t = useMenuText();
  const words = useConsoleText();
  const counts = useCounts();
  const may = useMay();
  const groups = MENU.map(({ heading, pages }) => ({
    heading,
    pages: pages.filter(({ needs }) => may(needs)),
  }));
  return (
    <nav className={styles.menu} aria-label={words('menu')}>
      <NavLink to={CONSOLE_PATH} end onClick={onChoose}>
        <DashboardOutlined aria-hidden />
        {t('overview')}
      </NavLink>
      {groups
        .filter(({ pages }) => pages.length > 0)
        .map(({ heading, pages }) => (
          <div key={heading}>
            <div className={styles.heading}>{t(heading)}</div>
            {pages.map((page) => {
              const count = (page.count && counts?.[page.count]) ?? 0;
              return (
                <NavLink key={page.path} to={linkTo(page)} onClick={onChoose}>
                  <span aria-hidden>
                    <page.Icon />
                  </span>
                  {t(page.title)}
                  {count > 0 && (
                    <span className={styles.count} title={words('waiting', { count })}>
                      {count}
                    </span>
                  )}
                </NavLink>
              );
            })}
          </div>
        ))}
    </nav>
  );
}
