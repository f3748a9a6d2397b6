import { BellOutlined, HistoryOutlined, IdcardOutlined, SyncOutlined } from '@ant-design/icons';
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
export const MENU: { heading?: MenuText; pages: ConsolePage[] }[] = [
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
        path: 'alerts',
        title: 'alerts',
        Icon: BellOutlined,
        count: 'alerts',
        Page: load(async () => (await import('./health/alerts-page')).AlertsPage),
      },
    ],
  },
  {
    heading: 'system',
    pages: [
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
