import type { Direction, NewOrder } from '@partbook/contracts';
import { opposite } from '../../core/trading/market-state';
import type { Services } from '../../modules/services';
import { cancelOrder, placeOrder } from '../../modules/trading/orders/trading';
import { AppError } from '../../platform/app-error';
import type { PriceWalk } from './price-walk';
import type { Random } from '../random';

export interface BotIds {
  maker: number;
  taker: number;
}

const QUOTES_A_SIDE = 40;

/** How far the furthest quote stands from the fair price, as a fraction of a day's movement. */
const LADDER_REACH = 0.25;

const TRADE_CHANCE = 0.35;

interface Quote {
  orderId: number;
  price: bigint;
}

/** Keeps one demo book deep and moving, with the same orders that a member sends. */
export class MarketBot {
  private readonly quotes: Record<Direction, Quote[]> = { BUY: [], SELL: [] };

  constructor(
    private readonly services: Services,
    private readonly bots: BotIds,
    private readonly walk: PriceWalk,
    private readonly random: Random,
  ) {}

  async step(elapsedMs: number): Promise<void> {
    this.walk.advance(elapsedMs);
    await Promise.all([...this.withdraw('BUY'), ...this.withdraw('SELL')]);
    await Promise.all([...this.replenish('BUY'), ...this.replenish('SELL')]);
    if (this.random.chance(TRADE_CHANCE)) await this.take(this.random.chance(0.5) ? 'BUY' : 'SELL');
  }

  /** Cancels the quotes that the price has passed or left far behind, and a few more at random. */
  private withdraw(direction: Direction): Promise<unknown>[] {
    const near = this.walk.price;
    const far = this.walk.priceBehind(direction, 1.2 * LADDER_REACH);
    const [low, high] = direction === 'BUY' ? [far, near - 1n] : [near + 1n, far];
    const isStale = ({ price }: Quote): boolean =>
      price < low || price > high || this.random.chance(1 / QUOTES_A_SIDE);

    const stale = this.quotes[direction].filter(isStale);
    this.quotes[direction] = this.quotes[direction].filter((quote) => !stale.includes(quote));
    return stale.map(({ orderId }) => unlessRefused(cancelOrder(this.services, this.bots.maker, orderId)));
  }

  private replenish(direction: Direction): Promise<void>[] {
    return Array.from({ length: QUOTES_A_SIDE - this.quotes[direction].length }, async () => {
      const depth = this.random.next() ** 2;
      const price = this.walk.priceBehind(direction, depth * LADDER_REACH);
      const order = this.walk.order(direction, price, this.walk.randomAmount(1 + 4 * depth), 'GTC');
      const placed = await unlessRefused(placeOrder(this.services, this.bots.maker, order));
      if (placed?.status === 'TRADING')
        this.quotes[direction].push({ orderId: Number(placed.orderId), price });
    });
  }

  private async take(direction: Direction): Promise<void> {
    const limit = this.walk.priceBehind(opposite(direction), LADDER_REACH / 5);
    const order: NewOrder = this.walk.order(direction, limit, this.walk.randomAmount(0.6), 'IOC');
    await unlessRefused(placeOrder(this.services, this.bots.taker, order));
  }
}

/** A bot's order may have been filled meanwhile, or its market halted. It tries again at its next step. */
export async function unlessRefused<Result>(request: Promise<Result>): Promise<Result | null> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof AppError) return null;
    throw error;
  }
}
