import { asUnits, type OfferSetting, type Units } from '@partbook/contracts';
import { findHolding, openLot } from '../inventory/holdings';
import type { HoldingRecord } from '../inventory/records';
import { minus, plus, readUnits } from '../money';
import { accept, refuse, refuseField, type Outcome, type Refusal } from '../outcome';
import type { CommandContext } from '../state';
import type { RestingOrder } from '../trading/market-state';
import { findMarket } from '../trading/markets';
import { admit, type Admission, type PlaceOrder } from '../trading/place-order';
import type { OwnAsks } from './own-asks';
import { piecesWithout } from './withdraw-pieces';

/** What setting one lot's offer comes to. `asks` are those that hold pieces of the lot now. */
export type OfferPlan =
  | { status: 'UNCHANGED' | 'WITHDRAWN'; asks: RestingOrder[] }
  | { status: 'OFFERED'; asks: RestingOrder[]; input: PlaceOrder; admission: Admission };

export const MEETS_OWN_BID: Refusal = refuse('WOULD_CROSS', { key: 'offerMeetsOwnBid' });

/** Makes every check and changes nothing, so that a refused price leaves the old offer standing. */
export function planOffer(
  context: CommandContext,
  ownAsks: OwnAsks,
  { price, quantity, ...setting }: OfferSetting,
): Outcome<OfferPlan> {
  const { state } = context;
  const { memberId } = ownAsks;
  const lotId = Number(setting.lotId);
  const values = { lotId: String(lotId) };
  const holding = findHolding(state.warehouse, memberId, lotId);
  if (!holding) return refuse('NOT_FOUND', { key: 'lotNotHeld', values });
  const symbol = `${holding.unit}/${state.currency}`;
  const asks = holding.offered > 0n ? ownAsks.on(symbol, lotId) : [];
  const wanted = quantity ? asUnits(BigInt(quantity)) : null;
  if (price === null || wanted === 0n) {
    return accept({ status: asks.length > 0 ? 'WITHDRAWN' : 'UNCHANGED', asks });
  }
  if (openLot(state.warehouse, lotId).status !== 'AVAILABLE') {
    return refuse('CONFLICT', { key: 'lotNotForSale', values });
  }

  const market = findMarket(state, symbol);
  if (!market.ok) return market;
  const { quoteScale, priceScale, amountStep } = market.value.rules;
  const priceUnits = readUnits('price', price, quoteScale, priceScale);
  if (!priceUnits.ok) return priceUnits;
  if (priceUnits.value === 0n) return refuseField('price', { key: 'positive' });
  const amount = wanted === null ? allThatCanBeOffered(holding, amountStep) : accept(wanted);
  if (!amount.ok) return amount;
  if (amount.value === holding.offered && asks.every(({ level }) => level.price === priceUnits.value)) {
    return accept({ status: 'UNCHANGED', asks });
  }

  const input: PlaceOrder = {
    memberId,
    order: { symbol, direction: 'SELL', type: 'LIMIT_PRICE', price, amount: String(amount.value), ...values },
  };
  const orders = asks.filter((ask) => piecesWithout(state, ask, lotId) === 0n).length;
  const admission = admit(context, input, { funds: holding.offered, pieces: holding.offered, orders });
  if (!admission.ok) return admission;
  if (admission.value.match.end === 'OWN_ORDER') return MEETS_OWN_BID;
  return accept({ status: 'OFFERED', asks, input, admission: admission.value });
}

function allThatCanBeOffered({ quantity, reserved, bound }: HoldingRecord, step: Units): Outcome<Units> {
  const free = minus(quantity, plus(reserved, bound));
  if (free >= step) return accept(asUnits(free - (free % step)));
  const values = { free: String(free), step: String(step) };
  return refuse('INSUFFICIENT_FUNDS', { key: 'tooFewToOffer', values });
}
