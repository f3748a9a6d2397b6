import {
  DAY_MS,
  formatUnits,
  parseUnits,
  type Direction,
  type NewOrder,
  type TimeInForce,
} from '@partbook/contracts';
import { greater } from '../../core/money';
import { scaled } from '../market/grid';
import { symbolOf, type DemoMarket } from './listings';
import type { Random } from '../random';

/** How much of its distance from the anchor a price makes up in a day. */
const DAILY_PULL = 0.03;

/** Extra digits below one tick, so that many small moves add up instead of rounding away. */
const SUBTICKS = 1_000_000n;

/** A demo market's fair price, which wanders at random, and orders around it. Prices count ticks. */
export class PriceWalk {
  private readonly anchor: bigint;
  private fair: bigint;

  constructor(
    readonly market: DemoMarket,
    private readonly random: Random,
    startPrice: string = market.anchorPrice,
  ) {
    this.anchor = this.ticksOf(market.anchorPrice) * SUBTICKS;
    this.fair = this.ticksOf(startPrice) * SUBTICKS || this.anchor;
  }

  get price(): bigint {
    return greater(this.fair / SUBTICKS, 1n);
  }

  ticksOf(price: string): bigint {
    return parseUnits(price, this.market.rules.priceScale) ?? 0n;
  }

  advance(elapsedMs: number): void {
    const days = elapsedMs / DAY_MS;
    const shock = this.random.normal() * this.market.dailyVolatility * Math.sqrt(days);
    this.fair += scaled(this.fair, shock) + scaled(this.anchor - this.fair, DAILY_PULL * days);
  }

  /** A price that stands back from the fair one by a fraction of a day's movement, and by a tick at least. */
  priceBehind(direction: Direction, fractionOfDay: number): bigint {
    const distance = greater(scaled(this.price, this.market.dailyVolatility * fractionOfDay), 1n);
    return direction === 'BUY' ? greater(this.price - distance, 1n) : this.price + distance;
  }

  /** Mostly small and now and then large, as real orders are. */
  randomAmount(size: number = 1): string {
    const { amountScale } = this.market.rules;
    const typical = parseUnits(this.market.typicalAmount, amountScale) ?? 1n;
    const factor = size * (0.05 + Math.exp(this.random.normal() * 0.8));
    return formatUnits(greater(scaled(typical, factor), 1n), amountScale);
  }

  format(ticks: bigint): string {
    return formatUnits(ticks, this.market.rules.priceScale);
  }

  order(direction: Direction, ticks: bigint, amount: string, timeInForce: TimeInForce): NewOrder {
    const price = this.format(ticks);
    return { symbol: symbolOf(this.market), direction, type: 'LIMIT_PRICE', price, amount, timeInForce };
  }
}
