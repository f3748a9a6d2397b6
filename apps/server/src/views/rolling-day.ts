import { DAY_MS, HOUR_MS, periodStart, ZERO, type Units } from '@partbook/contracts';
import { greater, lesser, plus, type Price } from '../core/money';
import type { CandleRecord } from '../core/trading/records';

export interface DayFigures {
  /** The first trade of the 24 hours. `previousClose` gives the price before it. */
  open: Price | null;
  high: Price | null;
  low: Price | null;
  close: Price | null;
  volume: Units;
  turnover: Units;
  trades: number;
}

/** The first minute that the 24 hours up to `now` cover. */
export function dayStart(now: number): number {
  return periodStart(now - DAY_MS, '1m');
}

/** A market's last 24 hours, kept as one-minute candles. */
export class RollingDay {
  private readonly minutes: CandleRecord[] = [];
  private trades = 0;
  private cached: { start: number; figures: DayFigures } | null = null;

  constructor(public lastPrice: Price | null) {}

  /** Takes one-minute candles oldest first; the latest may come again with more trades in it. */
  record(minute: CandleRecord): void {
    if (this.minutes.at(-1)?.time === minute.time) this.trades -= this.minutes.pop()?.trades ?? 0;
    this.minutes.push(minute);
    this.trades += minute.trades;
    this.lastPrice = minute.close;
    this.cached = null;
    this.forgetBefore(dayStart(minute.time));
  }

  tradeCount(now: number): number {
    this.forgetBefore(dayStart(now));
    return this.trades;
  }

  /** A day with no trade stands still at the last price. */
  figures(now: number): DayFigures {
    const start = dayStart(now);
    if (this.cached?.start === start) return this.cached.figures;

    this.forgetBefore(start);
    this.cached = { start, figures: this.figuresSince(start) };
    return this.cached.figures;
  }

  /** The same for a shorter time, from the minute that begins at `start`. */
  figuresSince(start: number): DayFigures {
    const minutes = this.minutes.slice(this.minutes.findLastIndex(({ time }) => time < start) + 1);
    const open = minutes[0]?.open ?? this.lastPrice;
    const figures = {
      open,
      high: open,
      low: open,
      close: this.lastPrice,
      volume: ZERO,
      turnover: ZERO,
      trades: 0,
    };
    for (const minute of minutes) {
      figures.high = greater(figures.high ?? minute.high, minute.high);
      figures.low = lesser(figures.low ?? minute.low, minute.low);
      figures.volume = plus(figures.volume, minute.volume);
      figures.turnover = plus(figures.turnover, minute.turnover);
      figures.trades += minute.trades;
    }
    return figures;
  }

  /** The last price before the 24 hours began. */
  previousClose(now: number): Price | null {
    this.forgetBefore(dayStart(now));
    const [first] = this.minutes;
    return first ? first.previousClose : this.lastPrice;
  }

  /** The price at the end of each of the last 24 hours, oldest first; null before the first trade. */
  hourlyCloses(now: number): (Price | null)[] {
    let price = this.previousClose(now);
    let next = 0;
    const closes: (Price | null)[] = [];
    for (let end = now - DAY_MS + HOUR_MS; end <= now; end += HOUR_MS) {
      for (let minute = this.minutes[next]; minute && minute.time <= end; minute = this.minutes[next]) {
        price = minute.close;
        next += 1;
      }
      closes.push(price);
    }
    return closes;
  }

  private forgetBefore(start: number): void {
    for (let first = this.minutes[0]; first && first.time < start; first = this.minutes[0]) {
      this.trades -= first.trades;
      this.minutes.shift();
    }
  }
}
