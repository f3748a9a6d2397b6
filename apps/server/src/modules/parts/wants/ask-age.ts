import type { Order as OrderRow } from '@partbook/prisma/sqlite';
import { findByKeys } from '../../../platform/database/scan';
import type { Services } from '../../services';
import type { OpenWant } from './open-wants';

/** Who sells, and since when. A stop's id is from when it was placed, but it is on sale only once it has run. */
export type SellOrder = Pick<OrderRow, 'id' | 'memberId' | 'triggeredTime'>;

export async function readSellOrders({ database }: Services, ids: bigint[]): Promise<Map<bigint, SellOrder>> {
  const select = { id: true, memberId: true, triggeredTime: true };
  const orders = await findByKeys(ids, (some) =>
    database.prisma.order.findMany({ where: { id: { in: some } }, select }),
  );
  return new Map(orders.map((order) => [order.id, order]));
}

/** Whether the quote that a want came from had already found this order's pieces. */
export function wasQuoted({ id, triggeredTime }: SellOrder, want: OpenWant): boolean {
  return id <= want.afterOrderId && (triggeredTime ?? 0n) < want.time;
}

/** Whether it was on sale when the want's last notice was sent. */
export function wasTold({ id, triggeredTime }: SellOrder, want: OpenWant): boolean {
  return id <= want.toldOrderId && (triggeredTime ?? 0n) <= (want.toldTime ?? 0n);
}
