import type { CorrectionPlan } from '@partbook/contracts';
import { piecesOfOrder } from '../inventory/bound-lots';
import type { HoldingRecord } from '../inventory/records';
import type { ExchangeState } from '../state';
import { partSymbol } from '../warehouse/lots';

/** A shipment's or an ask's pieces of one lot. */
interface Commitment {
  id: number;
  memberId: number;
  quantity: bigint;
}

/** A holding that is about to shrink, and the pieces that will be left of it. */
export type Shrinking = [holding: HoldingRecord, left: bigint];

/**
 * The shipments and asks of one lot that smaller holdings no longer cover, by id. Shipments are served before asks,
 * and older before newer. Each stays if it still fits. A sell stop counts as an ask.
 */
export function findUncovered(
  state: ExchangeState,
  lotId: number,
  holdings: Shrinking[],
): Pick<CorrectionPlan, 'asks' | 'shipments'> {
  const short = holdings.filter(([{ reserved, offered, bound }, left]) => reserved + offered + bound > left);
  const room = new Map(short.map(([{ memberId }, left]) => [memberId, left]));

  function leaveOut(commitments: Commitment[]): CorrectionPlan['asks'] {
    const uncovered: CorrectionPlan['asks'] = [];
    for (const { id, memberId, quantity } of commitments.sort((left, right) => left.id - right.id)) {
      const free = room.get(memberId);
      if (free === undefined) continue;
      if (quantity <= free) room.set(memberId, free - quantity);
      else uncovered.push({ id: String(id), memberId });
    }
    return uncovered;
  }

  const isReserved = short.some(([{ reserved }]) => reserved > 0n);
  const shipments = leaveOut(isReserved ? shipmentsOf(state, lotId) : []);
  const asks = leaveOut(short.flatMap(([holding]) => asksOf(state, holding)));
  return { asks, shipments };
}

function shipmentsOf({ warehouse }: ExchangeState, lotId: number): Commitment[] {
  return [...warehouse.shipments.values()].flatMap(({ id, memberId, items }) => {
    const item = items.find((candidate) => candidate.lotId === lotId);
    return item ? { id, memberId, quantity: item.quantity } : [];
  });
}

function asksOf(state: ExchangeState, holding: HoldingRecord): Commitment[] {
  const { openOrders, warehouse } = state;
  const { memberId, unit, lotId } = holding;
  return openOrders.of(memberId, partSymbol(state, unit)).flatMap(({ order: { id } }) => {
    const pieces = piecesOfOrder(warehouse, id).find((candidate) => candidate.lotId === lotId);
    return pieces ? { id, memberId, quantity: pieces.quantity } : [];
  });
}
