import type { ReactNode } from 'react';
import { useSiteQuery } from '@/shared/api/hooks';
import { QueryPanel } from '@/shared/components/panel-state';

export function ExchangePage(): ReactNode {
  return <QueryPanel query={useSiteQuery()}>{(site) => site.defaultSymbol}</QueryPanel>;
}
