import type { OfferRecord } from '../../../core/inventory/records';
import { isWaiting, type OrderRecord } from '../../../core/trading/records';
import { orderFromRow } from '../../../mappers/trading';
import { boundLotFromRow, offerFromRow } from '../../../mappers/warehouse';
import { scanOpenOrders } from '../../../platform/database/scan';
import { Tally } from '../../shared/tally';
import { shareKey, type AuditContext } from './audit-context';

/** Every open ask for a part is backed by exactly its pieces. Returns what asks offer, by `shareKey`. */
export async function checkOffers(audit: AuditContext): Promise<Tally> {
  const { queries, report } = audit;
  const offered = new Tally();
  let strays = await queries.offer.count({ where: { open: true } });

  for await (const rows of scanOpenOrders((chunk) => queries.order.findMany(chunk))) {
    const asks = new Map(
      rows
        .map(orderFromRow)
        .filter((order) => isPartSale(audit, order) && !isWaiting(order))
        .map((ask) => [ask.id, ask]),
    );
    if (asks.size === 0) continue;
    const offers = await queries.offer.findMany({ where: { orderId: { in: [...asks.keys()] } } });
    const backed = new Tally();
    for (const offer of offers.map(offerFromRow)) {
      const ask = asks.get(offer.orderId);
      if (!ask) continue;
      if (!agreesWith(offer, ask))
        report(`Order ${ask.id}'s offer of lot ${offer.lotId} does not agree with it`);
      if (offer.open) strays -= 1;
      backed.add(String(ask.id), offer.quantity);
      offered.add(shareKey(ask.memberId, offer.lotId), offer.quantity);
    }
    for (const { id, amount, tradedAmount } of asks.values()) {
      const [remaining, pieces] = [amount - tradedAmount, backed.get(String(id))];
      if (remaining !== pieces) report(`Order ${id} has ${remaining} for sale, but its lots give ${pieces}`);
    }
  }
  if (strays !== 0) report(`Open offers that belong to no open ask: ${strays}`);
  return offered;
}

/** The same for waiting sell stops. Returns what they bind, by `shareKey`. */
export async function checkBoundLots(audit: AuditContext): Promise<Tally> {
  const { queries, report } = audit;
  const bound = new Tally();
  let strays = await queries.boundLot.count({ where: { open: true } });
  for await (const rows of scanOpenOrders((chunk) => queries.order.findMany(chunk))) {
    const sales = rows.map(orderFromRow).filter((order) => isPartSale(audit, order) && isWaiting(order));
    if (sales.length === 0) continue;
    const stops = new Map(sales.map((stop) => [stop.id, stop]));
    const lots = await queries.boundLot.findMany({
      where: { orderId: { in: [...stops.keys()] }, open: true },
    });
    const backed = new Tally();
    for (const { orderId, lotId, quantity } of lots.map(boundLotFromRow)) {
      const stop = stops.get(orderId);
      if (!stop || lotId !== (stop.lotId ?? lotId)) continue;
      strays -= 1;
      backed.add(String(orderId), quantity);
      bound.add(shareKey(stop.memberId, lotId), quantity);
    }
    for (const { id, amount } of sales) {
      const pieces = backed.get(String(id));
      if (amount !== pieces) report(`Order ${id} is a stop for ${amount}, but its lots give ${pieces}`);
    }
  }
  if (strays !== 0) report(`Bound lots that belong to no waiting stop: ${strays}`);
  return bound;
}

function isPartSale({ markets, parts }: AuditContext, { direction, symbol }: OrderRecord): boolean {
  return direction === 'SELL' && parts.has(markets.get(symbol)?.base ?? '');
}

function agreesWith({ symbol, price, lotId, quantity, open }: OfferRecord, ask: OrderRecord): boolean {
  return (
    symbol === ask.symbol && price === ask.price && lotId === (ask.lotId ?? lotId) && open === quantity > 0n
  );
}
