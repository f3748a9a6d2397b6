import type { Entry } from '../book/book-side';
import type { OrderRecord } from './records';

type RestingOrder = Entry<OrderRecord>;

/** Finds resting orders by id and by owner. */
export class OpenOrders {
  private readonly byId = new Map<number, RestingOrder>();
  private readonly byMember = new Map<number, Map<string, Set<RestingOrder>>>();

  find(orderId: number): RestingOrder | undefined {
    return this.byId.get(orderId);
  }

  count(memberId: number, symbol: string): number {
    return this.byMember.get(memberId)?.get(symbol)?.size ?? 0;
  }

  /** A member's orders in one market or in all, oldest first. */
  of(memberId: number, symbol?: string): RestingOrder[] {
    const markets = this.byMember.get(memberId);
    if (!markets) return [];
    if (symbol !== undefined) return [...(markets.get(symbol) ?? [])];
    const everywhere = [...markets.values()].flatMap((entries) => [...entries]);
    return everywhere.sort((left, right) => left.order.id - right.order.id);
  }

  add(entry: RestingOrder): void {
    const { id, memberId, symbol } = entry.order;
    this.byId.set(id, entry);
    const markets = this.byMember.get(memberId) ?? new Map<string, Set<RestingOrder>>();
    const entries = markets.get(symbol) ?? new Set<RestingOrder>();
    this.byMember.set(memberId, markets.set(symbol, entries.add(entry)));
  }

  remove(entry: RestingOrder): void {
    const { id, memberId, symbol } = entry.order;
    this.byId.delete(id);
    this.byMember.get(memberId)?.get(symbol)?.delete(entry);
  }
}
