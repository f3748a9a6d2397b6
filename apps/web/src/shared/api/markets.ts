import type { Market } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useApiQuery } from './hooks';

/** The rules of the markets on screen, by symbol, so that each figure shows its own market's decimals. */
export function useMarkets(symbols: string[]): Map<string, Market> {
  const list = [...new Set(symbols)].toSorted().join(',');
  const { data } = useApiQuery(
    'markets',
    { symbols: list },
    { enabled: list !== '', staleTime: 60_000, placeholderData: keepPreviousData },
  );
  return useMemo(() => new Map(data?.map((market) => [market.symbol, market])), [data]);
}
