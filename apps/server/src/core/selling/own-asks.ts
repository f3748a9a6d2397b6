import { offersOf } from '../inventory/offers';
import type { ExchangeState } from '../state';
import type { RestingOrder } from '../trading/market-state';

/** Finds a member's asks by lot, for one command. It reads each market once, and knows no ask placed after that. */
export class OwnAsks {
  private readonly byMarket = new Map<string, Map<number, RestingOrder[]>>();

  constructor(
    private readonly state: ExchangeState,
    readonly memberId: number,
  ) {}

  /** Oldest first. */
  on(symbol: string, lotId: number): RestingOrder[] {
    const byLot = this.byMarket.get(symbol) ?? this.read(symbol);
    const stillHasLot = ({ order }: RestingOrder): boolean =>
      offersOf(this.state.warehouse, order.id).some((offer) => offer.lotId === lotId);
    return (byLot.get(lotId) ?? []).filter(stillHasLot).sort((left, right) => left.order.id - right.order.id);
  }

  private read(symbol: string): Map<number, RestingOrder[]> {
    const byLot = new Map<number, RestingOrder[]>();
    for (const entry of this.state.openOrders.iterate(this.memberId, symbol)) {
      for (const { lotId } of offersOf(this.state.warehouse, entry.order.id)) {
        const asks = byLot.get(lotId);
        if (asks) asks.push(entry);
        else byLot.set(lotId, [entry]);
      }
    }
    this.byMarket.set(symbol, byLot);
    return byLot;
  }
}
