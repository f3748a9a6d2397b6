import { QueryClientProvider } from '@tanstack/react-query';
import { ConfigProvider } from 'antd';
import enUS from 'antd/es/locale/en_US';
import zhCN from 'antd/es/locale/zh_CN';
import { useMemo, type ReactNode } from 'react';
import { RouterProvider } from 'react-router-dom';
import { queryClient } from '@/shared/api/query-client';
import { useLanguage } from '@/shared/i18n/language';
import { useSiteTraits } from '@/shared/site/traits';
import { antdTheme } from '@/shared/theme/antd-theme';
import { usePreferences } from '@/shared/theme/preferences';
import { Toaster } from '@/shared/toast/toast';
import { ChangeNotices } from './change-notices/change-notices';
import { router } from './router';

const ANTD_LOCALES = { en: enUS, zh: zhCN };
const BUTTON_CONFIG = { autoInsertSpace: false };
const WAVE_CONFIG = { disabled: true };
/** A dialog's own container joins the page only after its first render, too late for `autoFocus`. */
const pageBody = (): HTMLElement => document.body;

export function App(): ReactNode {
  const language = useLanguage();
  const skin = usePreferences((preferences) => preferences.skin);
  const accentColour = useSiteTraits((traits) => traits.accentColour);
  const theme = useMemo(() => antdTheme(skin, accentColour), [skin, accentColour]);
  return (
    <QueryClientProvider client={queryClient}>
      <ConfigProvider
        theme={theme}
        locale={ANTD_LOCALES[language]}
        button={BUTTON_CONFIG}
        wave={WAVE_CONFIG}
        getPopupContainer={pageBody}
      >
        <Toaster>
          <ChangeNotices />
        </Toaster>
        <RouterProvider router={router} />
      </ConfigProvider>
    </QueryClientProvider>
  );
}
