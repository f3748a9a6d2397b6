import { page } from '@/shared/routing/page';
import { sellingRoute } from './selling/routes';

export const partRoutes = [
  sellingRoute,
  page({
    path: '/parts',
    nav: 'nav-exchange',
    load: async () => (await import('./catalogue/search-page')).SearchPage,
  }),
  page({
    path: '/part/:id',
    nav: 'nav-exchange',
    load: async () => (await import('./part-page/part-page')).PartPage,
  }),
  page({
    path: '/wanted',
    nav: 'nav-exchange',
    load: async () => (await import('./wants/wanted-page')).WantedPage,
  }),
  page({ path: '/bom', nav: 'nav-exchange', load: async () => (await import('./bom/bom-page')).BomPage }),
  page({
    path: '/bom/shared/:linkToken',
    nav: 'nav-exchange',
    load: async () => (await import('./bom/shared-quote-page')).SharedQuotePage,
  }),
];
