import { LIMITS, type Holding, type OutputOf } from '@partbook/contracts';
import { exact } from '@/shared/format/exact';
import { freePiecesOf, type Wanted } from './choice';

export type DeliveryTerms = Pick<OutputOf<'warehouseTerms'>, 'deliveryFee' | 'deliveryFeePerLot'>;

interface DeliveryCost {
  parcels: number;
  lots: number;
  fee: bigint;
}

/** `holdings` are oldest first, which is how the warehouse picks for an item that names no lot. */
export function costOfDelivery(items: Wanted[], holdings: Holding[], terms: DeliveryTerms): DeliveryCost {
  const picked = new Set(items.flatMap(({ lotId }) => lotId ?? []));
  const missing = new Map<string, bigint>();
  for (const { unit, lotId, quantity = '' } of items) {
    if (!lotId && /^\d+$/.test(quantity)) missing.set(unit, BigInt(quantity));
  }
  for (const holding of holdings) {
    const [wanted, free] = [missing.get(holding.unit) ?? 0n, freePiecesOf(holding)];
    if (wanted <= 0n || free === 0n) continue;
    picked.add(holding.lotId);
    missing.set(holding.unit, wanted - free);
  }
  const parts = new Set(items.map(({ unit }) => unit)).size;
  const parcels = Math.max(1, Math.ceil(parts / LIMITS.shipmentParts));
  const fee =
    exact(terms.deliveryFee) * BigInt(parcels) + exact(terms.deliveryFeePerLot) * BigInt(picked.size);
  return { parcels, lots: picked.size, fee };
}
