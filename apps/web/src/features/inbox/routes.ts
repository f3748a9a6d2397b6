import { page } from '@/shared/routing/page';

export const inboxRoutes = [
  page({ path: '/inbox', nav: 'nav-other', load: async () => (await import('./inbox-page')).InboxPage }),
];
