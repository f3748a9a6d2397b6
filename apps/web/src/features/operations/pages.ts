import {
  AppstoreOutlined,
  AuditOutlined,
  BellOutlined,
  BulbOutlined,
  CarryOutOutlined,
  DownloadOutlined,
  EditOutlined,
  ExceptionOutlined,
  FileDoneOutlined,
  FileTextOutlined,
  GoldOutlined,
  HistoryOutlined,
  IdcardOutlined,
  InboxOutlined,
  LineChartOutlined,
  PercentageOutlined,
  ReconciliationOutlined,
  ScanOutlined,
  SettingOutlined,
  SwapOutlined,
  SyncOutlined,
  TagsOutlined,
  TeamOutlined,
  TruckOutlined,
  UploadOutlined,
  WalletOutlined,
} from '@ant-design/icons';
import { lazy, type ComponentType } from 'react';
import type { Outputs } from './api/trpc';
import type { menuEn } from './locales/menu';

type MenuText = keyof typeof menuEn;

export interface ConsolePage {
  /** Under /operator. It may end in `/*`, for a page with pages of its own. */
  path: string;
  title: MenuText;
  Icon: ComponentType;
  /** The queue whose length shows beside the menu entry and on the overview. */
  count?: keyof Outputs['counts'];
  Page: ComponentType;
}

function load(component: () => Promise<ComponentType>): ComponentType {
  return lazy(async () => ({ default: await component() }));
}

/** The console's menu and its routes. */
export const MENU: { heading: MenuText; pages: ConsolePage[] }[] = [
  {
    heading: 'queues',
    pages: [
      {
        path: 'verifications',
        title: 'verifications',
        Icon: IdcardOutlined,
        count: 'verifications',
        Page: load(async () => (await import('./verifications/verifications-page')).VerificationsPage),
      },
      {
        path: 'withdrawals',
        title: 'withdrawals',
        Icon: UploadOutlined,
        count: 'withdrawals',
        Page: load(async () => (await import('./funding/withdrawals-page')).WithdrawalsPage),
      },
      {
        path: 'deposits',
        title: 'deposits',
        Icon: DownloadOutlined,
        count: 'deposits',
        Page: load(async () => (await import('./funding/deposits-page')).DepositsPage),
      },
      {
        path: 'invoices',
        title: 'invoices',
        Icon: FileDoneOutlined,
        count: 'invoices',
        Page: load(async () => (await import('./invoices/invoices-page')).InvoicesPage),
      },
      {
        path: 'alerts',
        title: 'alerts',
        Icon: BellOutlined,
        count: 'alerts',
        Page: load(async () => (await import('./health/alerts-page')).AlertsPage),
      },
    ],
  },
  {
    heading: 'warehouse',
    pages: [
      {
        path: 'consignments/*',
        title: 'consignments',
        Icon: ScanOutlined,
        Page: load(async () => (await import('./intake/consignments-page')).ConsignmentsPage),
      },
      {
        path: 'proposals',
        title: 'proposals',
        Icon: BulbOutlined,
        count: 'proposals',
        Page: load(async () => (await import('./warehouse/proposals-page')).ProposalsPage),
      },
      {
        path: 'receiving',
        title: 'receiving',
        Icon: InboxOutlined,
        count: 'receiving',
        Page: load(async () => (await import('./warehouse/receiving-page')).ReceivingPage),
      },
      {
        path: 'shipments/*',
        title: 'shipments',
        Icon: TruckOutlined,
        count: 'shipments',
        Page: load(async () => (await import('./warehouse/shipments-page')).ShipmentsPage),
      },
      {
        path: 'claims',
        title: 'claims',
        Icon: ExceptionOutlined,
        count: 'claims',
        Page: load(async () => (await import('./claims/claims-page')).ClaimsPage),
      },
      {
        path: 'lots',
        title: 'lots',
        Icon: GoldOutlined,
        count: 'quarantined',
        Page: load(async () => (await import('./warehouse/lots-page')).LotsPage),
      },
      {
        path: 'stock-take/*',
        title: 'stockTake',
        Icon: CarryOutOutlined,
        Page: load(async () => (await import('./corrections/stock-take-page')).StockTakePage),
      },
      {
        path: 'corrections',
        title: 'corrections',
        Icon: EditOutlined,
        Page: load(async () => (await import('./corrections/corrections-page')).CorrectionsPage),
      },
      {
        path: 'warehouse-terms',
        title: 'warehouseTerms',
        Icon: TagsOutlined,
        Page: load(async () => (await import('./warehouse/terms-page')).TermsPage),
      },
    ],
  },
  {
    heading: 'exchange',
    pages: [
      {
        path: 'members/*',
        title: 'members',
        Icon: TeamOutlined,
        Page: load(async () => (await import('./members/members-page')).MembersPage),
      },
      {
        path: 'assets',
        title: 'assets',
        Icon: WalletOutlined,
        Page: load(async () => (await import('./listings/assets-page')).AssetsPage),
      },
      {
        path: 'markets',
        title: 'markets',
        Icon: LineChartOutlined,
        Page: load(async () => (await import('./listings/markets-page')).MarketsPage),
      },
    ],
  },
  {
    heading: 'components',
    pages: [
      {
        path: 'catalogue',
        title: 'catalogue',
        Icon: AppstoreOutlined,
        Page: load(async () => (await import('./catalogue/catalogue-page')).CataloguePage),
      },
    ],
  },
  {
    heading: 'accounting',
    pages: [
      {
        path: 'audit',
        title: 'audit',
        Icon: AuditOutlined,
        Page: load(async () => (await import('./accounting/audit-page')).AuditPage),
      },
      {
        path: 'fees',
        title: 'fees',
        Icon: PercentageOutlined,
        Page: load(async () => (await import('./accounting/fees-page')).FeesPage),
      },
      {
        path: 'adjustments',
        title: 'adjustments',
        Icon: SwapOutlined,
        Page: load(async () => (await import('./accounting/adjustments-page')).AdjustmentsPage),
      },
      {
        path: 'reconciliation',
        title: 'reconciliation',
        Icon: ReconciliationOutlined,
        count: 'reconciliations',
        Page: load(async () => (await import('./accounting/reconciliation-page')).ReconciliationPage),
      },
    ],
  },
  {
    heading: 'system',
    pages: [
      {
        path: 'content/*',
        title: 'content',
        Icon: FileTextOutlined,
        Page: load(async () => (await import('./content/content-page')).ContentPage),
      },
      {
        path: 'settings',
        title: 'settings',
        Icon: SettingOutlined,
        Page: load(async () => (await import('./settings/settings-page')).SettingsPage),
      },
      {
        path: 'jobs',
        title: 'jobs',
        Icon: SyncOutlined,
        count: 'failedJobs',
        Page: load(async () => (await import('./health/jobs-page')).JobsPage),
      },
      {
        path: 'log',
        title: 'log',
        Icon: HistoryOutlined,
        Page: load(async () => (await import('./health/log-page')).LogPage),
      },
    ],
  },
];

export const PAGES = MENU.flatMap(({ pages }) => pages);

export function linkTo({ path }: ConsolePage): string {
  return `/operator/${path.replace('/*', '')}`;
}
