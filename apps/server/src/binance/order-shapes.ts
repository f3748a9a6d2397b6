import type { Order } from '@partbook/contracts';
import { padded, PADDED_ZERO } from './decimals';
import { marketId } from './symbols';

export const SELF_TRADE_MODE = 'EXPIRE_TAKER';

/** Binance's orders always have a client id, so one that was placed without is shown with this and its number. */
export const MADE_UP_CLIENT_ID = 'partbook-';

export function statusOf(order: Order): string {
  if (order.status === 'COMPLETED') return 'FILLED';
  if (order.status === 'TRADING') return order.tradedAmount === '0' ? 'NEW' : 'PARTIALLY_FILLED';
  if (order.cancelReason === 'REQUESTED' || order.cancelReason === 'REPLACED') return 'CANCELED';
  return order.cancelReason === 'SELF_TRADE' ? 'EXPIRED_IN_MATCH' : 'EXPIRED';
}

function typeOf(order: Order): string {
  if (order.stopKind) return order.type === 'MARKET_PRICE' ? order.stopKind : `${order.stopKind}_LIMIT`;
  if (order.type === 'MARKET_PRICE') return 'MARKET';
  return order.timeInForce === 'POST_ONLY' ? 'LIMIT_MAKER' : 'LIMIT';
}

/** When it reached the book. Null for a stop that has not run. */
export function workingTimeOf(order: Order): number | null {
  return order.stopPrice === null ? order.time : order.triggeredTime;
}

export interface OrderFields {
  symbol: string;
  orderId: number;
  orderListId: number;
  clientOrderId: string;
  price: string;
  origQty: string;
  executedQty: string;
  origQuoteOrderQty: string;
  cummulativeQuoteQty: string;
  status: string;
  timeInForce: string;
  type: string;
  side: string;
  /** Only a stop has it. */
  stopPrice: string | undefined;
  selfTradePreventionMode: string;
}

/** What every answer about an order has. The spelling of `cummulativeQuoteQty` is Binance's. */
export function orderFields(order: Order): OrderFields {
  const type = typeOf(order);
  const isInBase = order.amountIn === 'BASE';
  return {
    symbol: marketId(order.symbol),
    orderId: Number(order.orderId),
    orderListId: -1,
    clientOrderId: order.clientOrderId ?? MADE_UP_CLIENT_ID + order.orderId,
    price: padded(order.price),
    origQty: padded(isInBase ? order.amount : order.tradedAmount),
    executedQty: padded(order.tradedAmount),
    origQuoteOrderQty: isInBase ? PADDED_ZERO : padded(order.amount),
    cummulativeQuoteQty: padded(order.turnover),
    status: statusOf(order),
    timeInForce: type.endsWith('LIMIT') ? order.timeInForce : 'GTC',
    type,
    side: order.direction,
    stopPrice: order.stopPrice === null ? undefined : padded(order.stopPrice),
    selfTradePreventionMode: SELF_TRADE_MODE,
  };
}

export function queriedOrder(order: Order): object {
  return {
    ...orderFields(order),
    stopPrice: padded(order.stopPrice),
    icebergQty: PADDED_ZERO,
    time: order.time,
    updateTime: order.updatedTime,
    isWorking: workingTimeOf(order) !== null,
    workingTime: workingTimeOf(order) ?? -1,
  };
}

/** `cancelId` is the caller's name for the cancellation itself. */
export function cancelledOrder(order: Order, cancelId?: string): object {
  const fields = orderFields(order);
  return {
    ...fields,
    clientOrderId: cancelId ?? fields.clientOrderId,
    origClientOrderId: fields.clientOrderId,
    transactTime: order.updatedTime,
  };
}
