import type { DetailedOrder, Order, OrderFilter, OrderQuery, Page } from '@partbook/contracts';
import type { Prisma } from '@partbook/prisma/sqlite';
import { presentDetailedOrder, presentOrder } from '../../feed/present/account';
import { AppError } from '../../platform/app-error';
import { readPage } from '../../platform/database/paging';
import { orderFromRow, tradeFromRow } from '../../writer/rows';
import type { Services } from '../services';

export interface OrderScope {
  memberId: number;
  open: boolean;
}

export function ordersWhere(scope: OrderScope, filter: OrderFilter): Prisma.OrderWhereInput {
  const { symbol, direction, type, status, from, to } = filter;
  return { ...scope, symbol, direction, type, status, time: { gte: from, lte: to } };
}

export function listOrders(
  { database, views }: Services,
  scope: OrderScope,
  query: OrderQuery,
): Promise<Page<Order>> {
  const { order } = database.prisma;
  const matching = { where: ordersWhere(scope, query), orderBy: { id: 'desc' } } as const;
  return readPage(
    query,
    {
      rows: (window) => order.findMany({ ...matching, ...window }),
      count: (cap) => order.count({ ...matching, ...cap }),
    },
    (row) => presentOrder(orderFromRow(row), views.market(row.symbol).rules),
  );
}

/** One snapshot, so that the order's totals agree with its fills. */
export function readOrder(
  { database, views }: Services,
  memberId: number,
  id: number,
): Promise<DetailedOrder> {
  return database.snapshot(async (queries) => {
    const row = await queries.order.findFirst({ where: { id, memberId } });
    if (!row) throw new AppError('NOT_FOUND', { message: { key: 'unknownOrder' } });
    const tradeRows = await queries.trade.findMany({
      where: { OR: [{ makerOrderId: id }, { takerOrderId: id }] },
    });
    const trades = tradeRows.map(tradeFromRow).sort((left, right) => left.id - right.id);
    return presentDetailedOrder(orderFromRow(row), trades, views.market(row.symbol).rules);
  });
}
