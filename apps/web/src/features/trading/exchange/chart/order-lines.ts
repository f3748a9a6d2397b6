import type { Direction, Order } from '@partbook/contracts';
import { exact } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { useMarket } from '../state/market-scope';
import { isUntriggered, useOwnOrders } from '../state/own-orders';
import { useText } from '../texts';

/** The member's like orders at one price. A waiting stop is drawn at its stop price. */
export interface OrderLine {
  price: string;
  direction: Direction;
  isStop: boolean;
  title: string;
}

export function useOrderLines(): OrderLine[] {
  const t = useText();
  const { quote } = useMarket();
  const orders = useOwnOrders();
  return addUp(orders).map(({ order, price, left }) => {
    const { direction, stopKind, amountIn } = order;
    const isStop = isUntriggered(order);
    const words = [
      isStop && stopKind && t(stopKind),
      t(direction),
      formatAmount(left),
      amountIn === 'QUOTE' && quote,
    ];
    return { price, direction, isStop, title: words.filter(Boolean).join(' ') };
  });
}

interface Level {
  /** The first of those that it adds up. */
  order: Order;
  price: string;
  left: bigint;
}

function addUp(orders: Order[]): Level[] {
  const levels = new Map<string, Level>();
  for (const order of orders) {
    const stopKind = isUntriggered(order) ? order.stopKind : null;
    const price = (stopKind ? order.stopPrice : order.price) ?? '0';
    const key = [price, order.direction, stopKind, order.amountIn].join();
    const level = levels.get(key) ?? { order, price, left: 0n };
    level.left += exact(order.amount) - exact(order.tradedAmount);
    levels.set(key, level);
  }
  return [...levels.values()];
}
