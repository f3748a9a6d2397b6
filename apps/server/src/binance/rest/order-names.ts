import type { Order } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import type { Services } from '../../modules/services';
import { presentOrderRow } from '../../modules/trading/orders/queries';
import { orderIdOfClientId } from '../../modules/trading/orders/trading';
import { BinanceError, neitherSent } from '../errors';
import { MADE_UP_CLIENT_ID, orderFields } from '../order-shapes';
import type { Parameters } from '../parameters';
import { CLIENT_ID } from './new-order';

const MADE_UP_ID = new RegExp(`^${MADE_UP_CLIENT_ID}(\\d{1,15})$`);

interface OrderName {
  symbol: string;
  orderId: number | undefined;
  clientId: string | undefined;
}

/** Reads an order's id, its client id or both. */
export function readOrderName(
  { symbol }: MarketRecord,
  parameters: Parameters,
  [idName, clientIdName]: [string, string] = ['orderId', 'origClientOrderId'],
): OrderName {
  const orderId = parameters.integer(idName);
  const clientId = parameters.optional(clientIdName, CLIENT_ID);
  if (orderId === undefined && clientId === undefined) throw neitherSent(clientIdName, idName);
  return { symbol, orderId, clientId };
}

/** Where a name has both ids, they must agree. */
export async function findOrder(
  services: Services,
  memberId: number,
  { symbol, orderId, clientId }: OrderName,
): Promise<Order | null> {
  async function idOf(name: string): Promise<number> {
    return (await orderIdOfClientId(services, memberId, name)) ?? Number(MADE_UP_ID.exec(name)?.[1] ?? 0);
  }
  const id = orderId ?? (await idOf(clientId ?? ''));
  const row = await services.database.priority.order.findFirst({ where: { id, memberId, symbol } });
  const order = row && presentOrderRow(services, row);
  if (!order || clientId === undefined || clientId === orderFields(order).clientOrderId) return order;
  if (orderId === undefined) return null;
  throw new BinanceError(-2039, 'Client order ID is not correct for this order ID.');
}
