import type { Direction, NewOrder } from '@partbook/contracts';
import { Random } from '../../apps/server/src/sandbox/random';
import type { Controls } from '../../apps/server/src/testkit/controls';
import type { TestMember } from '../../apps/server/src/testkit/member';

export const SYMBOL = 'BTC/USD';
export const MID_PRICE = 50_000;

/** A null price is a market order. Prices and amounts are small whole numbers. */
export type Step =
  | { action: 'add'; direction: Direction; price: number | null; amount: number }
  /** `choice`, from 0 to 1, picks among the orders that are resting. */
  | { action: 'cancel'; choice: number };

/** 55% limit orders, of which a fifth cross; 40% cancels; 5% market orders. */
export class OrderFlow {
  private readonly random: Random;

  constructor(
    seed: number,
    private readonly levels: number = 50,
  ) {
    this.random = new Random(seed);
  }

  next(): Step {
    const roll = this.random.next();
    if (roll < 0.4) return { action: 'cancel', choice: this.random.next() };
    if (roll >= 0.84) {
      const direction = this.direction();
      const farSide = MID_PRICE + (direction === 'BUY' ? this.levels : -this.levels);
      return { action: 'add', direction, price: roll >= 0.95 ? null : farSide, amount: this.upTo(5) };
    }
    return this.resting();
  }

  /** A limit order that never crosses. */
  resting(): Step & { action: 'add' } {
    const direction = this.direction();
    const distance = this.upTo(this.levels);
    return {
      action: 'add',
      direction,
      price: MID_PRICE + (direction === 'BUY' ? -distance : distance),
      amount: this.upTo(20),
    };
  }

  /** Whether an order is priced on its own side of the middle. */
  rests({ direction, price }: Step & { action: 'add' }): boolean {
    return price !== null && price < MID_PRICE === (direction === 'BUY');
  }

  private direction(): Direction {
    return this.random.chance(0.5) ? 'BUY' : 'SELL';
  }

  private upTo(most: number): number {
    return 1 + Math.floor(this.random.next() * most);
  }
}

export function orderOf({ direction, price, amount }: Step & { action: 'add' }): NewOrder {
  const order = { symbol: SYMBOL, direction, amount: String(amount) };
  if (price === null) return { ...order, type: 'MARKET_PRICE', amountIn: 'BASE' };
  return { ...order, type: 'LIMIT_PRICE', price: String(price) };
}

/** Removes and returns the chosen item in constant time. */
export function takeChosen<Item>(items: Item[], choice: number): Item | undefined {
  const index = Math.floor(choice * items.length);
  const chosen = items[index];
  const last = items.pop();
  if (last !== undefined && index < items.length) items[index] = last;
  return chosen;
}

/** One market with fees, and 64 members who never run out of funds. */
export async function setUpMarket(exchange: Controls, apiKey: boolean = false): Promise<TestMember[]> {
  const fees = { makerFee: '0.001', takerFee: '0.002' };
  await exchange.addMarket({
    base: 'BTC',
    quote: 'USD',
    priceScale: 2,
    amountScale: 4,
    maxOpenOrders: null,
    ...fees,
  });
  const balances = { BTC: '1000000000', USD: '100000000000000' };
  return Promise.all(Array.from({ length: 64 }, () => exchange.addMember({ balances, apiKey })));
}
