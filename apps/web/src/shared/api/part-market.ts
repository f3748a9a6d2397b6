import { useMarkets } from './markets';

/** False until the market is known. */
export function useIsPartMarket(symbol: string | null | undefined): boolean {
  const [market] = useMarkets(symbol ? [symbol] : []).values();
  return market?.baseKind === 'PART';
}
