import { LIMITS, type Order } from '@partbook/contracts';
import { useApiQuery } from '@/shared/api/hooks';
import { useMarket } from './market-scope';

const NONE: Order[] = [];

/** The member's newest open orders in this market, for marks on the book and the chart. */
export function useOwnOrders(): Order[] {
  const { symbol } = useMarket();
  return useApiQuery('currentOrders', { symbol, pageSize: LIMITS.pageSize }).data?.content ?? NONE;
}

/** Whether an order is a stop that has not run, and so was never in the book. */
export function isUntriggered({ stopPrice, triggeredTime }: Order): boolean {
  return stopPrice !== null && triggeredTime === null;
}
