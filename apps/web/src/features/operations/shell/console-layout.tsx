import { CONSOLE_PATH, mayCall, type Role } from '@partbook/contracts';
import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { Loading } from '@/shared/components/panel-state';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { DialogHost } from '../components/dialog-host';
import { LeaveGuard } from '../components/unsaved-work';
import { OverviewPage } from '../overview/overview-page';
import { PAGES } from '../pages';
import { Menu } from './menu';
import styles from './shell.module.css';

export function ConsoleLayout(): ReactNode {
  const { pathname } = useLocation();
  const operator = trpc.operators.me.useQuery(undefined, QUEUE_REFRESH);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);
  return (
    <div className={styles.workspace}>
      <aside className={styles.sidebar}>
        <Menu />
      </aside>
      <main className={styles.main}>
        <Suspense key={pathname} fallback={<Loading />}>
          {operator.data ? (
            <Pages roles={operator.data.roles} />
          ) : (
            <ConsoleQueryPanel query={operator}>{() => null}</ConsoleQueryPanel>
          )}
        </Suspense>
      </main>
      <DialogHost />
      <LeaveGuard />
    </div>
  );
}

function Pages({ roles }: { roles: Role[] }): ReactNode {
  return (
    <Routes>
      <Route index element={<OverviewPage />} />
      {PAGES.filter(({ needs }) => mayCall(roles, needs)).map(({ path, Page }) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
      <Route path="*" element={<Navigate to={CONSOLE_PATH} replace />} />
    </Routes>
  );
}
