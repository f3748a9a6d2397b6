import { BProgress } from '@bprogress/core';
import { LANGUAGE_TAGS } from '@partbook/contracts';
import { useEffect, useLayoutEffect } from 'react';
import { useLocation, useNavigation } from 'react-router-dom';
import { useSiteName } from '@/shared/api/site-name';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useLanguage } from '@/shared/i18n/language';
import { useIsInPlace } from '@/shared/routing/in-place';
import type { NavEntry } from '@/shared/routing/page';
import { usePageSubject } from '@/shared/routing/page-subject';
import { useText } from '../texts';

const TITLES = {
  'nav-exchange': 'exchangeTitle',
  'nav-service': 'announcementTitle',
  'nav-about': 'aboutTitle',
  'nav-index': null,
  'nav-other': null,
} as const satisfies Record<NavEntry, string | null>;

BProgress.configure({ showSpinner: false, template: '<div class="bar"></div>' });

export function usePlaceholderRemoval(): void {
  useLayoutEffect(() => document.getElementById('loading')?.remove(), []);
}

export function useDocumentTitle(nav: NavEntry): void {
  const t = useText();
  const common = useCommonText();
  const language = useLanguage();
  const product = [useSiteName(), common('tagline')].filter(Boolean).join(' | ');
  const key = TITLES[nav];
  const subject = usePageSubject((state) => state.subject) ?? (key && t(key));
  const title = subject ? `${subject} - ${product}` : product;
  useEffect(() => {
    document.title = title;
    document.documentElement.lang = LANGUAGE_TAGS[language];
  }, [title, language]);
}

/** The progress bar while a page loads, and the scroll to the top once it has. */
export function useNavigationEffects(): void {
  const isLoading = useNavigation().state !== 'idle';
  const { key } = useLocation();
  const isInPlace = useIsInPlace();

  useEffect(() => {
    if (!isLoading) return undefined;
    BProgress.start();
    return () => void BProgress.done();
  }, [isLoading]);

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    if (!isInPlace) scrollTo(0, 0);
  }, [key, isInPlace]);
}
