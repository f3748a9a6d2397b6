import { page } from '@/shared/routing/page';

/** A page here has a path below /uc, and an entry in `menu.ts`. */
const centrePages = [
  page({ path: 'notifications', load: async () => (await import('./notifications-page')).NotificationsPage }),
];

export const userCentreRoutes = [
  page({
    path: '/uc',
    nav: 'nav-other',
    membersOnly: true,
    load: async () => (await import('./centre-shell')).CentreShell,
    children: centrePages,
  }),
];
