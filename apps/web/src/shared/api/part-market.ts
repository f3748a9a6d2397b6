import { keepPreviousData } from '@tanstack/react-query';
import { useApiQuery } from './hooks';

/** Undefined until it is known. No market, or one that cannot be read, is no part's. */
export function useIsPartMarket(symbol: string | null): boolean | undefined {
  const market = useApiQuery(
    'market',
    { symbol: symbol ?? '' },
    { enabled: symbol !== null, placeholderData: keepPreviousData },
  );
  return market.isLoading ? undefined : market.data?.baseKind === 'PART';
}
