import { LANGUAGES } from '@partbook/contracts';
import { useUnreadCount } from '@/shared/api/notifications';
import { useCommonText } from '@/shared/i18n/common-texts';
import { LANGUAGE_NAMES, setLanguage, useLanguage } from '@/shared/i18n/language';
import type { NavEntry } from '@/shared/routing/page';
import { useLoginPath } from '@/shared/routing/paths';
import { setSkin, setUpColour, usePreferences } from '@/shared/theme/preferences';
import { useText } from '../texts';

export interface LinkEntry {
  label: string;
  to: string;
  nav?: NavEntry;
  /** Drawn as a filled button. */
  primary?: boolean;
  /** Puts a dot after the label, and says what it means. */
  mark?: string;
}

export interface ChoiceGroup {
  label: string;
  choices: { label: string; isChosen: boolean; choose: () => void }[];
}

export interface HeaderEntries {
  navigation: LinkEntry[];
  /** At the right of the header, when signed out. */
  visitor: LinkEntry[];
  /** At the right of the header, when signed in. */
  member: LinkEntry[];
  /** In the dropdown under the username, above "Log out". */
  memberMenu: LinkEntry[];
  language: ChoiceGroup;
  appearance: ChoiceGroup[];
}

/** What the header and the phone's drawer both show. */
export function useHeaderEntries(): HeaderEntries {
  const t = useText();
  const common = useCommonText();
  const language = useLanguage();
  const { skin, upColour } = usePreferences();
  const unread = useUnreadCount();
  return {
    navigation: [
      { label: t('home'), to: '/', nav: 'nav-index' },
      { label: t('exchange'), to: '/exchange', nav: 'nav-exchange' },
    ],
    visitor: [
      { label: common('logIn'), to: useLoginPath() },
      { label: t('register'), to: '/register', primary: true },
    ],
    member: [
      { label: t('userCentre'), to: '/uc/safe', mark: unread > 0 ? t('unreadNotifications') : undefined },
    ],
    memberMenu: [
      { label: t('finance'), to: '/uc/money' },
      { label: t('exchangeManagement'), to: '/uc/entrust/current' },
    ],
    language: {
      label: t('language'),
      choices: LANGUAGES.map((choice) => ({
        label: LANGUAGE_NAMES[choice],
        isChosen: choice === language,
        choose: () => setLanguage(choice),
      })),
    },
    appearance: [
      {
        label: t('skin'),
        choices: (['night', 'day'] as const).map((choice) => ({
          label: t(choice),
          isChosen: choice === skin,
          choose: () => setSkin(choice),
        })),
      },
      {
        label: t('colours'),
        choices: (['green', 'red'] as const).map((choice) => ({
          label: t(`${choice}Up`),
          isChosen: choice === upColour,
          choose: () => setUpColour(choice),
        })),
      },
    ],
  };
}
