import { QueryClientProvider } from '@tanstack/react-query';
import { useLayoutEffect, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { LANGUAGE_TAGS, useLanguage } from '@/shared/i18n/language';
import { useOperatorSession } from '../api/operator-session';
import { consoleQueries, trpc, trpcClient } from '../api/trpc';
import { SetupPage } from '../entrance/setup-page';
import { SignInPage } from '../entrance/sign-in-page';
import { useConsoleText } from '../texts';
import styles from './shell.module.css';
import { TopBar } from './top-bar';
import { Workspace } from './workspace';

export function ConsoleRoot(): ReactNode {
  const title = useConsoleText()('console');
  const language = useLanguage();
  const { operator } = useOperatorSession();

  useLayoutEffect(() => {
    document.getElementById('loading')?.remove();
    document.title = title;
    document.documentElement.lang = LANGUAGE_TAGS[language];
  }, [title, language]);

  return (
    <trpc.Provider client={trpcClient} queryClient={consoleQueries}>
      <QueryClientProvider client={consoleQueries}>
        <div className={styles.console}>
          <TopBar />
          <Routes>
            <Route path="setup" element={<SetupPage />} />
            <Route path="*" element={operator ? <Workspace /> : <SignInPage />} />
          </Routes>
        </div>
      </QueryClientProvider>
    </trpc.Provider>
  );
}
