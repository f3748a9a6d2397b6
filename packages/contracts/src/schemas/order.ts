import * as z from 'zod';
import type { MessageKey } from '../messages/catalogue';
import { minDateCodeSchema } from './lot';
import { directionSchema } from './market';
import {
  clientIdSchema,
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
  })
  .superRefine((order, context) => {
    const fault = (field: string, message: MessageKey): void => {
      context.addIssue({ code: 'custom', path: [field], message });
    };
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
