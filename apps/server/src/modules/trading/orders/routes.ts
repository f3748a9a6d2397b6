import { orderEndpoints } from '@partbook/contracts';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { amendOrder, replaceOrder } from './amendments';
import { listCurrentOrders, listPastOrders, readOrder } from './queries';
import { resolveOrder } from './resolve-order';
import { cancelAllOrders, cancelOrder, placeOrder } from './trading';

export function orderRoutes(services: Services): Route[] {
  return implement(orderEndpoints, {
    addOrder: (order, { memberId }) => placeOrder(services, memberId, order),
    resolveOrder: ({ clientOrderId }, { memberId }) => resolveOrder(services, memberId, clientOrderId),
    cancelOrder: ({ orderId }, { memberId }) => cancelOrder(services, memberId, Number(orderId)),
    amendOrder: (amendment, { memberId }) => amendOrder(services, memberId, amendment),
    replaceOrder: (replacement, { memberId }) => replaceOrder(services, memberId, replacement),
    cancelAllOrders: ({ symbol }, { memberId }) => cancelAllOrders(services, memberId, symbol),
    currentOrders: (query, { memberId }) => listCurrentOrders(services, memberId, query),
    orderHistory: (query, { memberId }) => listPastOrders(services, memberId, query),
    orderDetail: ({ id }, { memberId }) => readOrder(services, memberId, Number(id)),
  });
}
