import type { Order } from '@partbook/prisma/sqlite';
import type { Queries } from '../platform/database/database';

const CHUNK_ROWS = 2000;

/**
 * Every open order, a chunk at a time along their index. One query for them all would take several times
 * their memory, and would stall the process for long enough to lose the writer's lease.
 */
export async function* scanOpenOrders({ order }: Queries): AsyncGenerator<Order[]> {
  let last = { memberId: 0, id: 0n };
  for (;;) {
    const inIndexOrder = {
      orderBy: [{ memberId: 'asc' as const }, { id: 'asc' as const }],
      take: CHUNK_ROWS,
    };
    const { memberId, id } = last;
    let rows = await order.findMany({ where: { open: true, memberId, id: { gt: id } }, ...inIndexOrder });
    if (rows.length === 0)
      rows = await order.findMany({ where: { open: true, memberId: { gt: memberId } }, ...inIndexOrder });
    const newest = rows.at(-1);
    if (!newest) return;
    yield rows;
    last = newest;
  }
}
