import { ZERO, type Units } from '@partbook/contracts';
import { freeShares, totalOf, type Share } from '../inventory/holdings';
import { lesser } from '../money';
import { accept, invariant, refuse, type Outcome } from '../outcome';
import type { CommandContext, ExchangeState } from '../state';
import { admitShipment, feeFor, openShipment, type ShipmentTerms } from '../warehouse/request-shipment';
import type { OpenPurchase } from './purchase-state';
import type { PurchaseRecord } from './records';

/**
 * Everything that could refuse the shipment, asked before anything is bought. Gives the fee to set aside. The lots
 * are not known yet, so it reckons with one for each line.
 */
export function checkDelivery(
  context: CommandContext,
  terms: ShipmentTerms | null,
  symbols: string[],
): Outcome<Units> {
  if (terms === null) return accept(ZERO);
  const admitted = admitShipment(context, terms, new Set(symbols).size);
  return admitted.ok ? feeFor(context.state, terms, symbols.length) : admitted;
}

function termsOf({ delivery }: PurchaseRecord): ShipmentTerms | null {
  return delivery === null ? null : JSON.parse(delivery);
}

/** What a purchase's lines must leave unspent. */
export function deliveryFeeOf(state: ExchangeState, purchase: PurchaseRecord): Units {
  const terms = termsOf(purchase);
  const fee = terms ? feeFor(state, terms, purchase.lineCount) : accept(ZERO);
  invariant(fee.ok, 'a purchase begins only with a fee that can be read');
  return fee.value;
}

/**
 * Ships the very lots that were bought. Between the slices of a long purchase, its buyer may have parted with
 * some pieces, or lost the right to take delivery. The rest then ship, or all stay in the warehouse.
 */
export function shipPurchase(context: CommandContext, { record, toShip }: OpenPurchase): void {
  const terms = termsOf(record);
  if (terms === null || toShip.size === 0) return;
  const shares = [...toShip.values()]
    .map((share) => stillFree(context.state, record.memberId, share))
    .filter(({ quantity }) => quantity > 0n)
    .sort((left, right) => left.lotId - right.lotId);
  const admitted =
    shares.length > 0
      ? admitShipment(context, terms, shares.length)
      : refuse('CONFLICT', { key: 'purchasedPiecesGone' });
  if (admitted.ok) record.shipmentId = openShipment(context, terms, admitted.value, shares).id;
  else record.deliveryRefusal = JSON.stringify(admitted);
}

function stillFree({ warehouse }: ExchangeState, memberId: number, share: Share): Share {
  const free = totalOf(freeShares(warehouse, memberId, share.unit, share.lotId));
  return { ...share, quantity: lesser(share.quantity, free) };
}
