import {
  AppstoreOutlined,
  AuditOutlined,
  BellOutlined,
  BookOutlined,
  BulbOutlined,
  CarryOutOutlined,
  CheckSquareOutlined,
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
  SafetyOutlined,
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
import type { ConsoleProcedure } from '@partbook/contracts';
import { lazy, type ComponentType } from 'react';
import type { Outputs } from './api/trpc';
import type { menuEn } from './locales/menu';

type MenuText = keyof typeof menuEn;

export interface ConsolePage {
  /** Under /operator. It may end in `/*`, for a page with pages of its own. */
  path: string;
  /** The page is shown to operators who may call this. */
  needs: ConsoleProcedure;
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
        needs: 'verifications.pending',
        title: 'verifications',
        Icon: IdcardOutlined,
        count: 'verifications',
        Page: load(async () => (await import('./verifications/verifications-page')).VerificationsPage),
      },
      {
        path: 'withdrawals',
        needs: 'withdrawals.list',
        title: 'withdrawals',
        Icon: UploadOutlined,
        count: 'withdrawals',
        Page: load(async () => (await import('./funding/withdrawals-page')).WithdrawalsPage),
      },
      {
        path: 'deposits',
        needs: 'deposits.list',
        title: 'deposits',
        Icon: DownloadOutlined,
        count: 'deposits',
        Page: load(async () => (await import('./funding/deposits-page')).DepositsPage),
      },
      {
        path: 'invoices',
        needs: 'invoices.list',
        title: 'invoices',
        Icon: FileDoneOutlined,
        count: 'invoices',
        Page: load(async () => (await import('./invoices/invoices-page')).InvoicesPage),
      },
      {
        path: 'approvals',
        needs: 'approvals.list',
        title: 'approvals',
        Icon: CheckSquareOutlined,
        count: 'approvals',
        Page: load(async () => (await import('./approvals/approvals-page')).ApprovalsPage),
      },
      {
        path: 'alerts',
        needs: 'alerts.list',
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
        needs: 'warehouse.consignments.list',
        title: 'consignments',
        Icon: ScanOutlined,
        Page: load(async () => (await import('./intake/consignments-page')).ConsignmentsPage),
      },
      {
        path: 'proposals',
        needs: 'warehouse.lines.approve',
        title: 'proposals',
        Icon: BulbOutlined,
        count: 'proposals',
        Page: load(async () => (await import('./warehouse/proposals-page')).ProposalsPage),
      },
      {
        path: 'receiving',
        needs: 'warehouse.lines.receive',
        title: 'receiving',
        Icon: InboxOutlined,
        count: 'receiving',
        Page: load(async () => (await import('./warehouse/receiving-page')).ReceivingPage),
      },
      {
        path: 'shipments/*',
        needs: 'warehouse.shipments.list',
        title: 'shipments',
        Icon: TruckOutlined,
        count: 'shipments',
        Page: load(async () => (await import('./warehouse/shipments-page')).ShipmentsPage),
      },
      {
        path: 'claims',
        needs: 'claims.list',
        title: 'claims',
        Icon: ExceptionOutlined,
        count: 'claims',
        Page: load(async () => (await import('./claims/claims-page')).ClaimsPage),
      },
      {
        path: 'lots',
        needs: 'warehouse.lots.list',
        title: 'lots',
        Icon: GoldOutlined,
        count: 'quarantined',
        Page: load(async () => (await import('./warehouse/lots-page')).LotsPage),
      },
      {
        path: 'stock-take/*',
        needs: 'corrections.stockTakes.record',
        title: 'stockTake',
        Icon: CarryOutOutlined,
        Page: load(async () => (await import('./corrections/stock-take-page')).StockTakePage),
      },
      {
        path: 'corrections',
        needs: 'corrections.list',
        title: 'corrections',
        Icon: EditOutlined,
        Page: load(async () => (await import('./corrections/corrections-page')).CorrectionsPage),
      },
      {
        path: 'warehouse-terms',
        needs: 'warehouse.saveTerms',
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
        needs: 'members.search',
        title: 'members',
        Icon: TeamOutlined,
        Page: load(async () => (await import('./members/members-page')).MembersPage),
      },
      {
        path: 'assets',
        needs: 'assets.update',
        title: 'assets',
        Icon: WalletOutlined,
        Page: load(async () => (await import('./listings/assets-page')).AssetsPage),
      },
      {
        path: 'markets',
        needs: 'markets.list',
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
        needs: 'catalogue.parts',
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
        needs: 'books.audit',
        title: 'audit',
        Icon: AuditOutlined,
        Page: load(async () => (await import('./accounting/audit-page')).AuditPage),
      },
      {
        path: 'fees',
        needs: 'books.feeIncome',
        title: 'fees',
        Icon: PercentageOutlined,
        Page: load(async () => (await import('./accounting/fees-page')).FeesPage),
      },
      {
        path: 'books',
        needs: 'books.trialBalance',
        title: 'monthlyBooks',
        Icon: BookOutlined,
        Page: load(async () => (await import('./accounting/books-page')).BooksPage),
      },
      {
        path: 'adjustments',
        needs: 'adjustments.list',
        title: 'adjustments',
        Icon: SwapOutlined,
        Page: load(async () => (await import('./accounting/adjustments-page')).AdjustmentsPage),
      },
      {
        path: 'reconciliation',
        needs: 'reconciliation.read',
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
        needs: 'content.list',
        title: 'content',
        Icon: FileTextOutlined,
        Page: load(async () => (await import('./content/content-page')).ContentPage),
      },
      {
        path: 'settings',
        needs: 'site.read',
        title: 'settings',
        Icon: SettingOutlined,
        Page: load(async () => (await import('./settings/settings-page')).SettingsPage),
      },
      {
        path: 'staff',
        needs: 'staff.list',
        title: 'staff',
        Icon: SafetyOutlined,
        Page: load(async () => (await import('./staff/staff-page')).StaffPage),
      },
      {
        path: 'jobs',
        needs: 'jobs.troubled',
        title: 'jobs',
        Icon: SyncOutlined,
        count: 'failedJobs',
        Page: load(async () => (await import('./health/jobs-page')).JobsPage),
      },
      {
        path: 'log',
        needs: 'operators.actions',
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
