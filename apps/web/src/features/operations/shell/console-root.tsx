import { LANGUAGE_TAGS } from '@partbook/contracts';
import { QueryClientProvider } from '@tanstack/react-query';
import { useLayoutEffect, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { useLanguage } from '@/shared/i18n/language';
import { useOperatorSession } from '../api/operator-session';
import { consoleQueryClient } from '../api/query-client';
import { trpc, trpcClient } from '../api/trpc';
import { SetupPage } from '../sign-in/setup-page';
import { SignInPage } from '../sign-in/sign-in-page';
import { useConsoleText } from '../texts';
import { ConsoleLayout } from './console-layout';
import styles from './shell.module.css';
import { TopBar } from './top-bar';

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
    <trpc.Provider client={trpcClient} queryClient={consoleQueryClient}>
      <QueryClientProvider client={consoleQueryClient}>
        <div className={styles.console}>
          <TopBar />
          <Routes>
            <Route path="setup" element={<SetupPage />} />
            <Route path="*" element={operator ? <ConsoleLayout /> : <SignInPage />} />
          </Routes>
        </div>
      </QueryClientProvider>
    </trpc.Provider>
  );
}
