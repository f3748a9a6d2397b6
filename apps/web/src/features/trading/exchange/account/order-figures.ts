import type { Market, Order } from '@partbook/contracts';
import { exact } from '@/shared/format/exact';
import { isUntriggered } from '../state/own-orders';

export type OrderRow = Order & { market: Market | undefined };

export function statusOf(order: Order): 'untriggered' | 'waiting' | 'parted' | 'COMPLETED' | 'CANCELED' {
  if (order.status !== 'TRADING') return order.status;
  if (isUntriggered(order)) return 'untriggered';
  return exact(order.tradedAmount) > 0n ? 'parted' : 'waiting';
}
