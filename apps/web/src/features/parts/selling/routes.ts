import { page } from '@/shared/routing/page';
import { SELLING_PATH } from '@/shared/routing/selling-paths';

/** A page here has an entry in the tabs of `selling-page.tsx`. */
const sellingPages = [
  page({ load: async () => (await import('./stock/stock-page')).StockPage }),
  page({
    path: 'consign',
    load: async () => (await import('../warehouse/consign/consign-panel')).ConsignPanel,
  }),
  page({ path: 'check', load: async () => (await import('../wants/check-list/check-list')).CheckList }),
  page({
    path: 'statements',
    load: async () => (await import('../statements/statements-page')).StatementsPage,
  }),
];

export const sellingRoute = page({
  path: SELLING_PATH,
  nav: 'nav-exchange',
  membersOnly: true,
  load: async () => (await import('./selling-page')).SellingPage,
  children: sellingPages,
});
