import type { ComponentType } from 'react';
import { page } from '@/shared/routing/page';

async function loadSecurityPage(): Promise<ComponentType> {
  return (await import('../security/security-page')).SecurityPage;
}

/** A page here has a path below /uc, and an entry in `menu.ts`. */
const centrePages = [
  page({ load: loadSecurityPage }),
  page({ path: 'safe', load: loadSecurityPage }),
  page({
    path: 'account',
    load: async () => (await import('../payment-accounts/payment-accounts-page')).PaymentAccountsPage,
  }),
  page({
    path: 'address',
    load: async () => (await import('../postal-addresses/addresses-page')).AddressesPage,
  }),
  page({ path: 'money', load: async () => (await import('../finances/assets-page')).AssetsPage }),
  page({ path: 'record', load: async () => (await import('../finances/records-page')).RecordsPage }),
  page({ path: 'recharge', load: async () => (await import('../funding/deposit/deposit-page')).DepositPage }),
  page({
    path: 'withdraw',
    load: async () => (await import('../funding/withdraw/withdraw-page')).WithdrawPage,
  }),
  page({
    path: 'withdraw/address',
    load: async () => (await import('../funding/withdraw/addresses-page')).WithdrawAddressesPage,
  }),
  page({ path: 'entrust/current', load: async () => (await import('./orders-pages')).CurrentOrdersPage }),
  page({ path: 'entrust/history', load: async () => (await import('./orders-pages')).OrderHistoryPage }),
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
