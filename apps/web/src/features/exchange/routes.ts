import type { ComponentType } from 'react';
import { page } from '@/shared/routing/page';

async function load(): Promise<ComponentType> {
  return (await import('./exchange-page')).ExchangePage;
}

export const exchangeRoutes = [
  page({ path: '/exchange', nav: 'nav-exchange', fillsWindow: true, load }),
  page({ path: '/', nav: 'nav-index', fillsWindow: true, load }),
  page({ path: '*', nav: 'nav-index', fillsWindow: true, load }),
];
