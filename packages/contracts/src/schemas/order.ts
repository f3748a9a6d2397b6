import * as z from 'zod';
import { says } from '../validation';
import type { MessageKey } from '../messages/catalogue';
import { minDateCodeSchema } from './lot';
import { directionSchema, type Direction } from './market';
import {
  clientIdSchema,
  decimalSchema,
  figureSchema,
  idSchema,
  pageQuerySchema,
  positiveDecimalSchema,
  queryTimeSchema,
  symbolSchema,
  timeSchema,
} from './primitives';

export const orderTypeSchema = z.enum(['LIMIT_PRICE', 'MARKET_PRICE']);
export type OrderType = z.infer<typeof orderTypeSchema>;

export const timeInForceSchema = z.enum(['GTC', 'IOC', 'FOK', 'POST_ONLY']);
export type TimeInForce = z.infer<typeof timeInForceSchema>;

export const amountInSchema = z.enum(['BASE', 'QUOTE']);
export type AmountIn = z.infer<typeof amountInSchema>;

/** A stop-loss sells on a fall or buys on a rise. A take-profit sells on a rise or buys on a fall. */
export const stopKindSchema = z.enum(['STOP_LOSS', 'TAKE_PROFIT']);
export type StopKind = z.infer<typeof stopKindSchema>;

/** Whether a stop waits for the price to fall to its stop price. Otherwise it waits for a rise. */
export function waitsForFall(direction: Direction, stopKind: StopKind | null): boolean {
  return (direction === 'SELL') === (stopKind !== 'TAKE_PROFIT');
}

export const orderStatusSchema = z.enum(['TRADING', 'COMPLETED', 'CANCELED']);
export type OrderStatus = z.infer<typeof orderStatusSchema>;

export const cancelReasonSchema = z.enum([
  'REQUESTED',
  'UNFILLED',
  'PRICE_BAND',
  'SELF_TRADE',
  'SUSPENDED',
  'DEPOSIT_REVERSED',
  'QUARANTINED',
  'CORRECTED',
  'FILL_LIMIT',
  'REPLACED',
]);
export type CancelReason = z.infer<typeof cancelReasonSchema>;

export const fillSchema = z.object({
  tradeId: idSchema,
  price: figureSchema,
  amount: figureSchema,
  turnover: figureSchema,
  fee: figureSchema,
  role: z.enum(['MAKER', 'TAKER']),
  time: timeSchema,
  /** The pieces that changed hands. Empty for a digital asset, and for a trade from before lots were recorded. */
  lots: z.array(z.object({ lotId: idSchema, dateCode: z.string(), quantity: figureSchema })),
});
export type Fill = z.infer<typeof fillSchema>;

export const orderSchema = z.object({
  orderId: idSchema,
  clientOrderId: z.string().nullable(),
  symbol: symbolSchema,
  direction: directionSchema,
  type: orderTypeSchema,
  timeInForce: timeInForceSchema,
  price: figureSchema.nullable(),
  amount: figureSchema,
  amountIn: amountInSchema,
  lotId: idSchema.nullable(),
  minDateCode: z.string().nullable(),
  stopPrice: figureSchema.nullable(),
  stopKind: stopKindSchema.nullable(),
  /** When a stop ran. Null while it waits, and for an order that is no stop. */
  triggeredTime: timeSchema.nullable(),
  tradedAmount: figureSchema,
  turnover: figureSchema,
  fee: figureSchema,
  status: orderStatusSchema,
  cancelReason: cancelReasonSchema.nullable(),
  time: timeSchema,
  updatedTime: timeSchema,
});
export type Order = z.infer<typeof orderSchema>;

export const detailedOrderSchema = orderSchema.extend({ detail: z.array(fillSchema) });
export type DetailedOrder = z.infer<typeof detailedOrderSchema>;

export const newOrderSchema = z
  .object({
    symbol: symbolSchema,
    direction: directionSchema,
    type: orderTypeSchema,
    amount: positiveDecimalSchema,
    price: positiveDecimalSchema.nullish(),
    amountIn: amountInSchema.nullish(),
    timeInForce: timeInForceSchema.nullish(),
    clientOrderId: clientIdSchema.nullish(),
    /** Sell from this lot, or buy only this lot. */
    lotId: idSchema.nullish(),
    /** Buy no older pieces. A buy with either condition must be IOC or FOK. */
    minDateCode: minDateCodeSchema.nullish(),
    /** Makes it a stop, which waits outside the book until a trade reaches this price. */
    stopPrice: positiveDecimalSchema.nullish(),
    /** `STOP_LOSS` by default. */
    stopKind: stopKindSchema.nullish(),
  })
  .superRefine((order, context) => {
    const fault = (field: string, message: MessageKey): void => {
      context.addIssue({ code: 'custom', path: [field], message });
    };
    if (order.stopKind && !order.stopPrice) fault('stopPrice', 'stopPriceRequired');
    if (order.stopPrice) {
      if (order.timeInForce === 'POST_ONLY') fault('timeInForce', 'notForStops');
      // It could not know how much to hold.
      if (order.direction === 'SELL' && order.amountIn === 'QUOTE') fault('amountIn', 'sellStopInBase');
    }
    if (order.type === 'LIMIT_PRICE') {
      if (!order.price) fault('price', 'priceRequired');
      if (order.amountIn === 'QUOTE') fault('amountIn', 'notForLimitOrders');
      return;
    }
    if (order.price) fault('price', 'notForMarketOrders');
    if (order.timeInForce === 'GTC' || order.timeInForce === 'POST_ONLY') {
      fault('timeInForce', 'notForMarketOrders');
    }
  });
export type NewOrder = z.infer<typeof newOrderSchema>;

export const amendmentSchema = z.object({
  orderId: idSchema,
  /** The order's new amount, which includes what it has traded. */
  amount: positiveDecimalSchema,
  /** Refused and not ignored, or its sender would believe that the price had changed. */
  price: z.null(says('amendKeepsPrice')).optional(),
});
export type Amendment = z.infer<typeof amendmentSchema>;

export const replacementSchema = newOrderSchema.safeExtend({
  /** The open order to cancel. It is in the same market as the new one. */
  orderId: idSchema,
  /** What the caller knows that order to have traded. If it has traded more, nothing is done. */
  tradedAmount: decimalSchema.nullish(),
});
export type Replacement = z.infer<typeof replacementSchema>;

/** The new order, and the one that was cancelled for it. */
export const replacedOrderSchema = detailedOrderSchema.extend({ replaced: orderSchema });
export type ReplacedOrder = z.infer<typeof replacedOrderSchema>;

export const orderFilterSchema = z.object({
  symbol: symbolSchema.optional(),
  direction: directionSchema.optional(),
  type: orderTypeSchema.optional(),
  status: orderStatusSchema.optional(),
  from: queryTimeSchema.optional(),
  to: queryTimeSchema.optional(),
});
export type OrderFilter = z.output<typeof orderFilterSchema>;

export const orderQuerySchema = pageQuerySchema.extend(orderFilterSchema.shape);
export type OrderQuery = z.output<typeof orderQuerySchema>;
