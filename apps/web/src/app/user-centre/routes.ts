import type { ComponentType } from 'react';
import { page } from '@/shared/routing/page';

async function loadSecurityPage(): Promise<ComponentType> {
  return (await import('@/features/accounts/security/security-page')).SecurityPage;
}

/** A page here has a path below /uc, and an entry in `menu.ts`. */
const centrePages = [
  page({ load: loadSecurityPage }),
  page({ path: 'safe', load: loadSecurityPage }),
  page({
    path: 'account',
    load: async () =>
      (await import('@/features/funding/payment-accounts/payment-accounts-page')).PaymentAccountsPage,
  }),
  page({
    path: 'address',
    load: async () => (await import('@/features/accounts/postal-addresses/addresses-page')).AddressesPage,
  }),
  page({
    path: 'purchases',
    load: async () => (await import('@/features/parts/purchases/purchases-page')).PurchasesPage,
  }),
  page({
    path: 'purchases/:id',
    load: async () => (await import('@/features/parts/purchases/purchase-page')).PurchasePage,
  }),
  page({
    path: 'wants',
    load: async () => (await import('@/features/parts/wants/my-wants-page')).MyWantsPage,
  }),
  page({
    path: 'deliveries',
    load: async () => (await import('@/features/parts/warehouse/deliver/deliveries-page')).DeliveriesPage,
  }),
  page({
    path: 'deliveries/new',
    load: async () => (await import('@/features/parts/warehouse/deliver/new-delivery-page')).NewDeliveryPage,
  }),
  page({
    path: 'deliveries/:id',
    load: async () => (await import('@/features/parts/warehouse/deliver/delivery-page')).DeliveryPage,
  }),
  page({
    path: 'invoices',
    load: async () => (await import('@/features/parts/invoices/invoices-page')).InvoicesPage,
  }),
  page({ path: 'money', load: async () => (await import('./assets-page')).AssetsWithPartsPage }),
  page({
    path: 'record',
    load: async () => (await import('@/features/funding/finances/records-page')).RecordsPage,
  }),
  page({ path: 'recharge', load: async () => (await import('./deposit-page')).DepositWithPartsPage }),
  page({
    path: 'withdraw',
    load: async () => (await import('./withdraw-page')).WithdrawWithPartsPage,
  }),
  page({
    path: 'withdraw/address',
    load: async () => (await import('@/features/funding/withdrawals/addresses-page')).WithdrawAddressesPage,
  }),
  page({
    path: 'entrust/current',
    load: async () => (await import('@/features/trading/orders/orders-pages')).CurrentOrdersPage,
  }),
  page({
    path: 'entrust/history',
    load: async () => (await import('@/features/trading/orders/orders-pages')).OrderHistoryPage,
  }),
  page({
    path: 'claims',
    load: async () => (await import('@/features/parts/claims/claims-page')).ClaimsPage,
  }),
  page({
    path: 'notifications',
    load: async () =>
      (await import('@/features/accounts/notifications/notifications-page')).NotificationsPage,
  }),
];

export const userCentreRoutes = [
  page({
    path: '/uc',
    nav: 'nav-other',
    membersOnly: true,
    load: async () => (await import('./layout')).UserCentreLayout,
    children: centrePages,
  }),
];
