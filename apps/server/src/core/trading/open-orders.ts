import type { Entry } from '../book/book-side';
import type { OrderRecord } from './records';

type RestingOrder = Entry<OrderRecord>;

/** Finds resting orders and waiting stops by id and by owner. */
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
    return [...this.iterate(memberId, symbol)].sort((left, right) => left.order.id - right.order.id);
  }

  /** The same, market by market and without gathering them, for a caller who wants only some. */
  *iterate(memberId: number, symbol?: string): Generator<RestingOrder> {
    const markets = this.byMember.get(memberId);
    if (symbol !== undefined) yield* markets?.get(symbol) ?? [];
    else for (const entries of markets?.values() ?? []) yield* entries;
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
    const markets = this.byMember.get(memberId);
    const entries = markets?.get(symbol);
    entries?.delete(entry);
    if (entries?.size === 0) markets?.delete(symbol);
  }
}
