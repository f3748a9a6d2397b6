import { comparableWeek, type NewOrder, type TimeInForce } from '@partbook/contracts';
import { readLotId } from '../inventory/named-lot';
import type { Conditions } from '../inventory/offers';
import { accept, refuseField, type Outcome } from '../outcome';
import type { ExchangeState } from '../state';
import type { OrderRecord } from './records';

/** What an order says about the pieces that it trades. */
export interface LotChoice {
  lotId: number | null;
  minDateCode: string | null;
  /** The same for a buy, as matching reads it. Null if it takes any pieces. */
  conditions: Conditions | null;
}

const ANY_PIECES = accept<LotChoice>({ lotId: null, minDateCode: null, conditions: null });

export function readLotChoice(
  state: ExchangeState,
  order: NewOrder,
  unit: string,
  timeInForce: TimeInForce,
): Outcome<LotChoice> {
  const minDateCode = order.minDateCode ?? null;
  if (!order.lotId && minDateCode === null) return ANY_PIECES;

  const field = minDateCode === null ? 'lotId' : 'minDateCode';
  const isBuy = order.direction === 'BUY';
  if (state.assets.get(unit)?.kind !== 'PART') return refuseField(field, { key: 'onlyForParts' });
  if (!isBuy && minDateCode !== null) return refuseField(field, { key: 'onlyForBuying' });
  // A bid that waited with conditions would cross the asks that do not meet them.
  if (isBuy && timeInForce !== 'IOC' && timeInForce !== 'FOK') {
    return refuseField(field, { key: 'conditionsNeedImmediateOrder' });
  }
  const minWeek = minDateCode === null ? null : comparableWeek(minDateCode);
  if (minDateCode !== null && minWeek === null) return refuseField(field, { key: 'minDateCodeFormat' });
  const named = order.lotId ? readLotId(state.warehouse, 'lotId', order.lotId, unit) : null;
  if (named && !named.ok) return named;

  const lotId = named ? named.value : null;
  return accept({ lotId, minDateCode, conditions: isBuy ? { lotId, minWeek } : null });
}

/** The conditions of an order that was accepted earlier. */
export function conditionsOf({ direction, lotId, minDateCode }: OrderRecord): Conditions | null {
  if (direction === 'SELL' || (lotId === null && minDateCode === null)) return null;
  return { lotId, minWeek: minDateCode === null ? null : comparableWeek(minDateCode) };
}
