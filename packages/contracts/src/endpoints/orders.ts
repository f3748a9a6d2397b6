import * as z from 'zod';
import {
  amendmentSchema,
  detailedOrderSchema,
  newOrderSchema,
  orderQuerySchema,
  orderSchema,
  replacedOrderSchema,
  replacementSchema,
} from '../schemas/order';
import { clientIdSchema, idSchema, noInput, pageOf, symbolSchema } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

export const orderEndpoints = {
  addOrder: {
    method: 'POST',
    path: '/api/exchange/order/add',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Place an order. The answer comes after it is matched and stored',
    input: newOrderSchema,
    output: detailedOrderSchema,
  },
  resolveOrder: {
    method: 'POST',
    path: '/api/exchange/order/resolve',
    access: 'member',
    keyScope: 'TRADE',
    summary:
      'The order with this clientOrderId. If there is none it gives null, and the id can no longer place one',
    requestsPerMinute: 240,
    safeToRepeat: true,
    input: z.object({ clientOrderId: clientIdSchema }),
    output: detailedOrderSchema.nullable(),
  },
  cancelOrder: {
    method: 'POST',
    path: '/api/exchange/order/cancel',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Cancel an open order',
    input: z.object({ orderId: idSchema }),
    output: orderSchema,
  },
  amendOrder: {
    method: 'POST',
    path: '/api/exchange/order/amend/keepPriority',
    access: 'member',
    summary: "Lower an open order's amount. It keeps its place in the queue",
    input: amendmentSchema,
    output: orderSchema,
  },
  replaceOrder: {
    method: 'POST',
    path: '/api/exchange/order/cancelReplace',
    access: 'member',
    summary:
      'Cancel an open order and place another in one step. If the new one is refused, the old one stays',
    input: replacementSchema,
    output: replacedOrderSchema,
  },
  cancelAllOrders: {
    method: 'POST',
    path: '/api/exchange/order/cancel-all',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Cancel every open order, or those of one market',
    input: z.object({ symbol: symbolSchema.optional() }),
    output: z.array(orderSchema),
  },
  currentOrders: {
    method: 'GET',
    path: '/api/exchange/order/current',
    access: 'member',
    keyScope: 'READ',
    summary: 'Open orders',
    input: orderQuerySchema,
    output: pageOf(orderSchema),
  },
  orderHistory: {
    method: 'GET',
    path: '/api/exchange/order/history',
    access: 'member',
    keyScope: 'READ',
    summary: 'Completed and cancelled orders',
    input: orderQuerySchema,
    output: pageOf(orderSchema),
  },
  orderDetail: {
    method: 'GET',
    path: '/api/exchange/order/detail/{id}',
    access: 'member',
    keyScope: 'READ',
    summary: 'One order with its fills',
    input: z.object({ id: idSchema }),
    output: detailedOrderSchema,
  },
} as const satisfies EndpointGroup;

export const favouriteEndpoints = {
  favourites: {
    method: 'GET',
    path: '/api/exchange/favor/find',
    access: 'member',
    keyScope: 'READ',
    summary: 'Favourite markets',
    input: noInput,
    output: z.array(symbolSchema),
  },
  addFavourite: {
    method: 'POST',
    path: '/api/exchange/favor/add',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Add a favourite market',
    input: z.object({ symbol: symbolSchema }),
    output: z.array(symbolSchema),
  },
  deleteFavourite: {
    method: 'POST',
    path: '/api/exchange/favor/delete',
    access: 'member',
    keyScope: 'TRADE',
    summary: 'Remove a favourite market',
    input: z.object({ symbol: symbolSchema }),
    output: z.array(symbolSchema),
  },
} as const satisfies EndpointGroup;
