import { formatUnits, pow10 } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import { divideUp, greater, lesser, readUnits } from '../../core/money';
import { refusalError } from '../../writer/command-sender';

const FACTOR_PRECISION = 1e9;

/** What one level of a maker, or one minute of a random history, is worth by default in the quote asset. */
const USUAL_WORTH = 10_000n;

export function scaled(value: bigint, factor: number): bigint {
  return (value * BigInt(Math.round(factor * FACTOR_PRECISION))) / BigInt(FACTOR_PRECISION);
}

/** The prices and amounts that a market allows. Both count smallest units. */
export class Grid {
  readonly tick: bigint;

  constructor(readonly rules: MarketRecord) {
    this.tick = pow10(rules.quoteScale - rules.priceScale);
  }

  readPrice(field: string, text: string): bigint {
    return readOrThrow(field, text, this.rules.quoteScale, this.rules.priceScale);
  }

  readAmount(field: string, text: string, decimals: number = this.rules.amountScale): bigint {
    return readOrThrow(field, text, this.rules.baseScale, decimals);
  }

  formatPrice(price: bigint): string {
    return formatUnits(price, this.rules.quoteScale);
  }

  formatAmount(amount: bigint): string {
    return formatUnits(amount, this.rules.baseScale);
  }

  /** The nearest price above zero. */
  onTick(price: bigint): bigint {
    return greater((price + this.tick / 2n) / this.tick, 1n) * this.tick;
  }

  /** The amount nearest to `wanted` that an order at this price may have, rounded up. */
  allowedAmount(wanted: bigint, price: bigint): bigint {
    const { amountStep, minAmount, maxAmount, minTurnover } = this.rules;
    const least = greater<bigint>(minAmount ?? amountStep, this.amountWorth(minTurnover ?? 0n, price));
    const amount = divideUp(greater(wanted, least), amountStep) * amountStep;
    return maxAmount === null ? amount : lesser<bigint>(amount, maxAmount - (maxAmount % amountStep));
  }

  usualAmount(price: bigint): bigint {
    return this.allowedAmount(this.amountWorth(USUAL_WORTH * pow10(this.rules.quoteScale), price), price);
  }

  private amountWorth(turnover: bigint, price: bigint): bigint {
    return divideUp(turnover * pow10(this.rules.baseScale), price);
  }
}

function readOrThrow(field: string, text: string, scale: number, decimals: number): bigint {
  const read = readUnits(field, text, scale, decimals);
  if (!read.ok) throw refusalError(read);
  return read.value;
}
