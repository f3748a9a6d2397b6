import type {
  Client,
  DetailedOrder,
  Direction,
  NewOrder,
  Order,
  OutputOf,
  Wallet,
} from '@partbook/contracts';
import { clientFor } from './clients';

/** With a price it is a limit order, and without one a market order. */
export type OrderOptions = Omit<NewOrder, 'direction' | 'type'>;

export interface TestMember extends OutputOf<'sandboxMember'> {
  username: string;
  /** A typed client that is signed in as this member. */
  api: Client;
  buy: (order: OrderOptions) => Promise<DetailedOrder>;
  sell: (order: OrderOptions) => Promise<DetailedOrder>;
  cancel: (order: Pick<Order, 'orderId'>) => Promise<Order>;
  wallet: (unit: string) => Promise<Wallet>;
  /** Funds from nowhere, withdrawable at once. */
  fund: (unit: string, amount: string) => Promise<Wallet>;
}

export function testMember(url: string, username: string, created: OutputOf<'sandboxMember'>): TestMember {
  const api = clientFor(url, created.token);
  const place = (direction: Direction, order: OrderOptions): Promise<DetailedOrder> =>
    api.addOrder({ ...order, direction, type: order.price ? 'LIMIT_PRICE' : 'MARKET_PRICE' });
  return {
    ...created,
    username,
    api,
    buy: (order) => place('BUY', order),
    sell: (order) => place('SELL', order),
    cancel: ({ orderId }) => api.cancelOrder({ orderId }),
    wallet: (coin) => api.wallet({ coin }),
    fund: (unit, amount) => api.sandboxFaucet({ unit, amount }),
  };
}
