import { BinanceError, invalidValue, missing } from './errors';

const WHOLE_NUMBER = /^\d{1,15}$/;
const MICROSECOND_DIGITS = 16;

/** Not yet an error, since making one records a stack, and most requests need none. */
type Refusal = [code: number, message: string];

/** A request's parameters. Each must be read, so that none is ever silently ignored. */
export class Parameters {
  private readonly unread = new Map<string, string>();
  private readonly sentCount: number;

  /** Where two sources send the same name, the earlier one wins. */
  constructor(...sources: Iterable<[string, string]>[]) {
    for (const source of sources) {
      const earlier = new Set(this.unread.keys());
      for (const [name, value] of source) {
        if (!this.unread.has(name)) this.unread.set(name, value);
        else if (!earlier.delete(name))
          throw new BinanceError(-1101, 'Duplicate values for a parameter detected.');
      }
    }
    this.sentCount = this.unread.size;
  }

  optional(name: string, pattern?: RegExp): string | undefined {
    const value = this.unread.get(name);
    this.unread.delete(name);
    if (value === '') throw new BinanceError(-1105, `Parameter '${name}' was empty.`);
    if (value !== undefined && pattern && !pattern.test(value)) {
      throw new BinanceError(
        -1100,
        `Illegal characters found in parameter '${name}'; legal range is '${pattern.source}'.`,
      );
    }
    return value;
  }

  required(name: string, pattern?: RegExp): string {
    const value = this.unread.get(name) ? this.optional(name, pattern) : undefined;
    if (value === undefined) throw missing(name);
    return value;
  }

  integer(name: string): number | undefined {
    const text = this.optional(name, WHOLE_NUMBER);
    return text === undefined ? undefined : Number(text);
  }

  /** In milliseconds. Binance takes microseconds too, and tells them apart by their size. */
  time(name: string): number | undefined {
    const text = this.optional(name, /^\d{1,16}$/);
    if (text === undefined) return undefined;
    return Number(text.length === MICROSECOND_DIGITS ? text.slice(0, -3) : text);
  }

  /** A `limit` above the most is cut down to it. */
  limit(usual: number, most: number): number {
    const limit = this.integer('limit') ?? usual;
    if (limit === 0) throw invalidValue('limit');
    return Math.min(limit, most);
  }

  choice<const Value extends string>(
    name: string,
    values: readonly Value[],
    refusal?: Refusal,
  ): Value | undefined {
    const text = this.optional(name);
    const value = values.find((known) => known === text);
    if (text !== undefined && value === undefined)
      throw refusal ? new BinanceError(...refusal) : invalidValue(name);
    return value;
  }

  flag(name: string): boolean | undefined {
    // Python's clients spell these with a capital.
    const text = this.choice(name, ['true', 'false', 'True', 'False']);
    return text === undefined ? undefined : text.toLowerCase() === 'true';
  }

  requiredChoice<const Value extends string>(
    name: string,
    values: readonly Value[],
    refusal?: Refusal,
  ): Value {
    const value = this.choice(name, values, refusal);
    if (value === undefined) throw missing(name);
    return value;
  }

  /** `startTime` and `endTime`, as a filter on a time column. */
  timeSpan(): { gte?: number; lte?: number } {
    return { gte: this.time('startTime'), lte: this.time('endTime') };
  }

  requireAllRead(): void {
    if (this.unread.size === 0) return;
    const read = this.sentCount - this.unread.size;
    throw new BinanceError(
      -1104,
      `Not all sent parameters were read; read '${read}' parameter(s) but was sent '${this.sentCount}'.`,
    );
  }
}
