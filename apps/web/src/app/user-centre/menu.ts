import {
  BellOutlined,
  BookOutlined,
  CreditCardOutlined,
  DownloadOutlined,
  EnvironmentOutlined,
  CalendarOutlined,
  ExceptionOutlined,
  FileDoneOutlined,
  FileSearchOutlined,
  HistoryOutlined,
  OrderedListOutlined,
  ProfileOutlined,
  SafetyOutlined,
  ShopOutlined,
  ShoppingOutlined,
  TruckOutlined,
  UploadOutlined,
  WalletOutlined,
} from '@ant-design/icons';
import { SELLING_PATH, STATEMENTS_PATH } from '@/shared/routing/selling-paths';
import type { en } from './locales/en';

type Label = keyof typeof en;

export interface MenuGroup {
  label: Label;
  entries: { label: Label; to: string; icon: typeof BellOutlined; isForDigitalAssets?: boolean }[];
}

export const MENU: MenuGroup[] = [
  {
    label: 'accountGroup',
    entries: [
      { label: 'security', to: '/uc/safe', icon: SafetyOutlined },
      { label: 'paymentAccounts', to: '/uc/account', icon: CreditCardOutlined },
      { label: 'postalAddresses', to: '/uc/address', icon: EnvironmentOutlined },
      { label: 'notifications', to: '/uc/notifications', icon: BellOutlined },
    ],
  },
  {
    label: 'partsGroup',
    entries: [
      { label: 'purchases', to: '/uc/purchases', icon: ShoppingOutlined },
      { label: 'wants', to: '/uc/wants', icon: FileSearchOutlined },
      { label: 'deliveries', to: '/uc/deliveries', icon: TruckOutlined },
      { label: 'invoices', to: '/uc/invoices', icon: FileDoneOutlined },
      { label: 'claims', to: '/uc/claims', icon: ExceptionOutlined },
      { label: 'selling', to: SELLING_PATH, icon: ShopOutlined },
    ],
  },
  {
    label: 'financeGroup',
    entries: [
      { label: 'assets', to: '/uc/money', icon: WalletOutlined },
      { label: 'records', to: '/uc/record', icon: ProfileOutlined },
      { label: 'statements', to: STATEMENTS_PATH, icon: CalendarOutlined },
      { label: 'deposit', to: '/uc/recharge', icon: DownloadOutlined },
      { label: 'withdraw', to: '/uc/withdraw', icon: UploadOutlined },
      {
        label: 'withdrawAddresses',
        to: '/uc/withdraw/address',
        icon: BookOutlined,
        isForDigitalAssets: true,
      },
    ],
  },
  {
    label: 'ordersGroup',
    entries: [
      { label: 'currentOrders', to: '/uc/entrust/current', icon: OrderedListOutlined },
      { label: 'orderHistory', to: '/uc/entrust/history', icon: HistoryOutlined },
    ],
  },
];

/** The entry that a path belongs to: the longest that it starts with, or else the first. */
export function activeEntryOf(pathname: string): string | undefined {
  const paths = MENU.flatMap(({ entries }) => entries.map(({ to }) => to));
  const matches = paths.filter((path) => `${pathname}/`.startsWith(`${path}/`));
  return matches.toSorted((left, right) => right.length - left.length)[0] ?? paths[0];
}
