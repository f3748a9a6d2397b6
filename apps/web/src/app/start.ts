import { CONSOLE_PATH } from '@partbook/contracts';
import { followSite } from '@/shared/api/follow-site';
import { resumeChanges } from '@/shared/api/send-change';
import { checkSession, refreshMember } from '@/shared/api/session-checks';
import { watchClicks } from '@/shared/browser/double-click';
import { followAccount } from '@/shared/feed/follow-account';
import { followOtherTabs, onSessionRefused } from '@/shared/session/session';
import { useSiteTraits } from '@/shared/site/traits';
import { applyPreferences } from '@/shared/theme/preferences';
import { router } from './router';

/** Everything that runs once for the life of the page. */
export function start(): void {
  applyPreferences();
  followSite();
  useSiteTraits.subscribe(applyPreferences);
  followOtherTabs();
  followAccount();
  onSessionRefused(goToLogin);
  watchClicks();
  // First, because an unsettled password change holds the token that makes the session valid.
  resumeChanges();
  void checkSession();
  // A member may have changed their details on another device.
  addEventListener('focus', () => void refreshMember());
}

function goToLogin(): void {
  const { pathname, search } = router.state.location;
  if (pathname.startsWith('/login') || pathname.startsWith(CONSOLE_PATH)) return;
  void router.navigate('/login', { state: { returnUrl: pathname + search } });
}
