import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { presentOrderRow } from '../../modules/trading/orders/queries';
import { cancelAllOrders, cancelOrder } from '../../modules/trading/orders/trading';
import { AppError } from '../../platform/app-error';
import { mapChunks, scanById } from '../../platform/database/scan';
import { mapStreamed, StreamedList } from '../../platform/http/large-replies';
import { BinanceError, unknownOrder } from '../errors';
import { cancelledOrder, queriedOrder } from '../order-shapes';
import type { Parameters } from '../parameters';
import { marketById, readMarket } from '../symbols';
import { amendKeepingPriority } from './amend-order';
import { cancelReplace } from './cancel-replace';
import { readHistory, readHistoryWindow } from './history';
import { CLIENT_ID, newOrder } from './new-order';
import { oneCommand, type Operation, type Work } from './operation';
import { findOrder, readOrderName } from './order-names';
import { testOrder } from './test-order';

function queryOrder(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const name = readOrderName(readMarket(services.views, parameters).rules, parameters);
  return async () => {
    const order = await findOrder(services, memberId, name);
    if (!order) throw new BinanceError(-2013, 'Order does not exist.');
    return queriedOrder(order);
  };
}

function cancelOne(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const name = readOrderName(readMarket(services.views, parameters).rules, parameters);
  const cancelId = parameters.optional('newClientOrderId', CLIENT_ID);
  async function cancel(id: number): Promise<object> {
    try {
      return cancelledOrder(await cancelOrder(services, memberId, id, name.symbol), cancelId);
    } catch (error) {
      throw error instanceof AppError && error.error === 'NOT_FOUND' ? unknownOrder() : error;
    }
  }

  const { orderId, clientId } = name;
  if (orderId !== undefined && clientId === undefined) return oneCommand(() => cancel(orderId));
  return async () => {
    const order = await findOrder(services, memberId, name);
    if (!order) throw unknownOrder();
    return cancel(Number(order.orderId));
  };
}

function cancelOpen(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const { symbol } = readMarket(services.views, parameters).rules;
  return async () => {
    const orders = await cancelAllOrders(services, memberId, symbol);
    if (orders.length === 0) throw unknownOrder();
    return mapStreamed(orders, (order) => cancelledOrder(order));
  };
}

function openOrders(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const id = parameters.optional('symbol');
  const symbol = id === undefined ? undefined : marketById(services.views, id).rules.symbol;
  return () => {
    const { order } = services.database.prisma;
    const chunks = scanById((chunk) =>
      order.findMany({ ...chunk, where: { ...chunk.where, open: true, memberId, symbol } }),
    );
    return new StreamedList(mapChunks(chunks, (row) => queriedOrder(presentOrderRow(services, row))));
  };
}

function allOrders(services: Services, parameters: Parameters, { memberId }: UsableKey): Work {
  const { symbol } = readMarket(services.views, parameters).rules;
  const window = readHistoryWindow(parameters, 'orderId');
  return async () => {
    const { order } = services.database.prisma;
    // Open orders first, so that one which closes meanwhile is not missed.
    const rows = await readHistory(order, window, [
      ({ id, ...query }) => order.findMany({ ...query, where: { open: true, memberId, symbol, id } }),
      ({ id, ...query }) => order.findMany({ ...query, where: { open: false, memberId, symbol, id } }),
    ]);
    return mapStreamed(rows, (row) => queriedOrder(presentOrderRow(services, row)));
  };
}

export const orderOperations: Operation[] = [
  { method: 'POST', path: 'order', socketMethod: 'order.place', scope: 'TRADE', read: newOrder },
  { method: 'POST', path: 'order/test', socketMethod: 'order.test', scope: 'TRADE', read: testOrder },
  { method: 'GET', path: 'order', socketMethod: 'order.status', scope: 'READ', read: queryOrder },
  { method: 'DELETE', path: 'order', socketMethod: 'order.cancel', scope: 'TRADE', read: cancelOne },
  {
    method: 'PUT',
    path: 'order/amend/keepPriority',
    socketMethod: 'order.amend.keepPriority',
    scope: 'TRADE',
    read: amendKeepingPriority,
  },
  {
    method: 'POST',
    path: 'order/cancelReplace',
    socketMethod: 'order.cancelReplace',
    scope: 'TRADE',
    read: cancelReplace,
  },
  { method: 'GET', path: 'openOrders', socketMethod: 'openOrders.status', scope: 'READ', read: openOrders },
  {
    method: 'DELETE',
    path: 'openOrders',
    socketMethod: 'openOrders.cancelAll',
    scope: 'TRADE',
    read: cancelOpen,
  },
  { method: 'GET', path: 'allOrders', socketMethod: 'allOrders', scope: 'READ', read: allOrders },
];
