import { asUnits, parseUnits, pow10, type Direction } from '@partbook/contracts';
import { asPrice, type Price } from '../../core/money';
import type { Refusal } from '../../core/outcome';
import { opposite } from '../../core/trading/market-state';
import { checkPrice, checkSize } from '../../core/trading/order-limits';
import type { Services } from '../../modules/services';
import { cancelOrder, placeOrder } from '../../modules/trading/orders/trading';
import { AppError } from '../../platform/app-error';
import { refusalError } from '../../writer/command-sender';
import { Grid } from './grid';
import { fund, orderOf, type Quote, type Traders } from './traders';

export interface QuoteTerms {
  spread: string;
  depth: number;
  amount: string;
}

/** As many decimals as a fraction can be written with. */
const SPREAD_SCALE = 64;

/** A move takes at most this many orders to clear others' levels, however they are renewed meanwhile. */
const MOST_SWEEPS = 2000;

/** Below some price, even a market's largest amount is worth less than its smallest total. */
function checkQuote(grid: Grid, direction: Direction, price: Price): Refusal | null {
  const least = { amount: asUnits(grid.allowedAmount(0n, price)), amountIn: 'BASE' } as const;
  return checkPrice(grid.rules, direction, price) ?? checkSize(grid.rules, least, price);
}

/** Refuses a price at which the market would let no trade happen. */
export function readTradablePrice(grid: Grid, field: string, text: string): bigint {
  const price = asPrice(grid.readPrice(field, text));
  const refusal = checkQuote(grid, 'BUY', price) ?? checkQuote(grid, 'SELL', price);
  if (refusal) throw refusalError(refusal);
  return price;
}

/** One market's orders of the sandbox's two traders. It remembers nothing: their open orders say what is missing. */
export class Quoting {
  private readonly grid: Grid;

  constructor(
    private readonly services: Services,
    private readonly traders: Traders,
    symbol: string,
    private readonly terms: QuoteTerms,
  ) {
    const { rules } = services.views.market(symbol);
    if (rules.halted) throw new AppError('MARKET_HALTED');
    this.grid = new Grid(rules);
  }

  /** Quotes come before any trade, so that the stops that it triggers find a book. */
  async moveTo(price: bigint): Promise<void> {
    const isFalling = price < (this.services.views.market(this.grid.rules.symbol).day.lastPrice ?? price);
    await this.quote(price, isFalling ? 'BUY' : 'SELL');
    await this.sweep('SELL', price);
    await this.sweep('BUY', price);
    await this.tradeAt(price, isFalling ? 'SELL' : 'BUY');
    await this.finishStops();
    await this.quote(price);
  }

  /**
   * Replaces the quotes that are wrong or partly filled. A new quote may trade with a member's order and so trigger
   * stops, so the side that those need goes `first`.
   */
  async quote(price: bigint, first: Direction = 'BUY'): Promise<void> {
    const { services, grid } = this;
    const { maker } = this.traders;
    const missing = new Set([...this.ladder(first, price), ...this.ladder(opposite(first), price)]);
    const open = await services.database.prisma.order.findMany({
      where: { memberId: maker, open: true, symbol: grid.rules.symbol },
      orderBy: { id: 'asc' },
    });
    const stale = open.filter((order) => {
      const left = BigInt(order.amount) - BigInt(order.tradedAmount);
      const kept = [...missing].find(
        (quote) =>
          quote.direction === order.direction && String(quote.price) === order.price && quote.amount === left,
      );
      return !(kept && missing.delete(kept));
    });
    await fund(services, grid, maker, [...missing]);
    // Sent in one turn, they share a commit, so nobody sees an empty book.
    await allSettledOrThrow([
      ...stale.map(({ id }) => cancelOrder(services, maker, Number(id)).catch(unlessClosed)),
      ...Array.from(missing, (quote) => placeOrder(services, maker, orderOf(grid, quote, 'GTC'))),
    ]);
  }

  /** Best first. It ends where the market's limits do. */
  private ladder(direction: Direction, middle: bigint): Quote[] {
    const { grid, terms } = this;
    const spread = (middle * (parseUnits(terms.spread, SPREAD_SCALE) ?? 0n)) / pow10(SPREAD_SCALE);
    const [half, gap] = [grid.onTick(spread / 2n), grid.onTick(spread)];
    const wanted = grid.readAmount('amount', terms.amount, grid.rules.baseScale);
    const depth = Math.min(terms.depth, Math.floor((grid.rules.maxOpenOrders ?? Infinity) / 2));
    return Array.from({ length: depth }, (_, level) => half + BigInt(level) * gap)
      .map((distance) => asPrice(direction === 'BUY' ? middle - distance : middle + distance))
      .filter((price) => price > 0n && !checkQuote(grid, direction, price))
      .map((price) => ({ direction, price, amount: grid.allowedAmount(wanted, price) }));
  }

  /** Fills the members' orders that the price has reached, best first. */
  private async sweep(direction: Direction, limit: bigint): Promise<void> {
    for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps += 1) {
      const { bids, asks } = this.services.views.market(this.grid.rules.symbol);
      const [[price, total] = []] = (direction === 'SELL' ? bids : asks).levels(1);
      if (price === undefined || (direction === 'SELL' ? price < limit : price > limit)) return;
      const quote = { direction, price: limit, amount: this.grid.allowedAmount(total ?? 0n, limit) };
      await fund(this.services, this.grid, this.traders.taker, [quote]);
      const order = await placeOrder(this.services, this.traders.taker, orderOf(this.grid, quote, 'IOC'));
      // A bid may want a date code that the taker's pieces lack.
      if (!/[1-9]/.test(order.tradedAmount)) return;
    }
  }

  /** The smallest trade that the market allows. */
  private async tradeAt(price: bigint, direction: Direction): Promise<void> {
    const { services, grid, traders } = this;
    const taking = { direction, price, amount: grid.allowedAmount(0n, price) };
    const resting = { ...taking, direction: opposite(direction) };
    await fund(services, grid, traders.maker, [taking]);
    await fund(services, grid, traders.taker, [resting]);
    // The maker takes, because its quotes may be all the open orders that it is allowed.
    const placed = await placeOrder(services, traders.taker, orderOf(grid, resting, 'GTC'));
    try {
      await placeOrder(services, traders.maker, orderOf(grid, taking, 'IOC'));
    } finally {
      await cancelOrder(services, traders.taker, Number(placed.orderId)).catch(unlessClosed);
    }
  }

  private async finishStops(): Promise<void> {
    const { symbol } = this.grid.rules;
    let hasMore = true;
    while (hasMore) ({ hasMore } = await this.services.commands.send('runStops', { symbol }));
  }
}

function unlessClosed(error: unknown): void {
  if (!(error instanceof AppError) || error.error !== 'ORDER_CLOSED') throw error;
}

/** Waits for all, so that none is still on its way when a refusal is reported. */
async function allSettledOrThrow(requests: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(requests);
  await Promise.all(requests);
}
