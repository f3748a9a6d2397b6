import type { InputOf, Maker } from '@partbook/contracts';
import type { Services } from '../../modules/services';
import { cancelAllOrders } from '../../modules/trading/orders/trading';
import { AppError, invalidField } from '../../platform/app-error';
import { Lock } from '../../platform/lock';
import { Grid } from './grid';
import { Quoting, readTradablePrice } from './quoting';
import { findTraders } from './traders';

const KEY_PREFIX = 'sandboxMaker:';
const DEFAULTS = { spread: '0.001', depth: 10, paused: false, intervalMs: 1000, path: [] };

/** A setting, so that it outlasts a restart. */
interface StoredMaker extends Omit<Maker, 'stepsLeft'> {
  /** The prices that are still ahead. */
  path: string[];
}

export interface Steering {
  /** The markets that have a maker. */
  steered: Set<string>;
  /** Those that have lost theirs since this was last told. */
  released: string[];
}

function present({ path, ...maker }: StoredMaker): Maker {
  return { ...maker, stepsLeft: path.length };
}

/** The market makers that tests steer. They act one at a time, and never while the demo's bots do. */
export class Makers {
  /** The demo's bots, whose orders leave a market when it gets a maker. */
  botIds: number[] = [];
  private readonly lock = new Lock();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly released: string[] = [];
  private isClosed = false;

  constructor(private readonly services: Services) {}

  /** Runs the bots' work while no maker acts. */
  apart(work: (steering: Steering) => Promise<void>): Promise<void> {
    return this.lock.run(async () => {
      await work({ steered: await this.steered(), released: this.released.splice(0) });
    });
  }

  async steered(): Promise<Set<string>> {
    return new Set((await this.all()).map(({ symbol }) => symbol));
  }

  async read(symbol: string): Promise<Maker> {
    return present(await this.require(symbol));
  }

  /** What is left out keeps its value, or gets its default. */
  start({ symbol, price: typedPrice, amount, ...terms }: InputOf<'sandboxMaker'>): Promise<Maker> {
    return this.lock.run(async () => {
      const { rules, day } = this.services.views.market(symbol);
      const grid = new Grid(rules);
      const earlier = await this.find(symbol);
      const priceText = typedPrice ?? earlier?.price ?? (day.lastPrice && grid.formatPrice(day.lastPrice));
      if (!priceText) throw invalidField('price', { key: 'priceRequired' });
      const price = readTradablePrice(grid, 'price', priceText);
      const levelAmount = amount === undefined ? grid.usualAmount(price) : grid.readAmount('amount', amount);
      const usual = { ...DEFAULTS, symbol, amount: grid.formatAmount(levelAmount), ...earlier };
      const maker: StoredMaker = {
        ...usual,
        price: grid.formatPrice(price),
        spread: terms.spread ?? usual.spread,
        depth: terms.depth ?? usual.depth,
        paused: terms.paused ?? usual.paused,
        amount:
          amount === undefined ? usual.amount : grid.formatAmount(grid.allowedAmount(levelAmount, price)),
      };
      const quoting = await this.quotingOf(maker);
      try {
        for (const botId of this.botIds) await cancelAllOrders(this.services, botId, symbol);
        await (typedPrice === undefined ? quoting.quote(price) : quoting.moveTo(price));
      } catch (error) {
        if (!earlier) await this.release(symbol);
        throw error;
      }
      return this.save(maker);
    });
  }

  setPrice(symbol: string, typed: string, steps: number): Promise<Maker> {
    return this.change(symbol, (maker, grid) => {
      const to = readTradablePrice(grid, 'price', typed);
      const from = grid.readPrice('price', maker.price);
      const path = Array.from({ length: steps }, (_, step) =>
        grid.formatPrice(grid.onTick(from + ((to - from) * BigInt(step + 1)) / BigInt(steps))),
      );
      return this.advance({ ...maker, path }, grid, steps);
    });
  }

  follow({ symbol, prices, intervalMs }: InputOf<'sandboxMakerPath'>): Promise<Maker> {
    return this.change(symbol, (maker, grid) => ({
      ...maker,
      path: prices.map((price, index) => grid.formatPrice(readTradablePrice(grid, `prices.${index}`, price))),
      intervalMs: intervalMs ?? DEFAULTS.intervalMs,
    }));
  }

  setPaused(symbol: string, paused: boolean): Promise<Maker> {
    return this.change(symbol, (maker) => ({ ...maker, paused }));
  }

  step(symbol: string, steps: number): Promise<Maker> {
    return this.change(symbol, (maker, grid) => this.advance(maker, grid, steps));
  }

  stop(symbol: string): Promise<null> {
    return this.lock.run(async () => {
      await this.require(symbol);
      await this.release(symbol);
      await this.services.database.prisma.setting.delete({ where: { key: KEY_PREFIX + symbol } });
      return null;
    });
  }

  /** Carries on after a restart. */
  async wake(): Promise<void> {
    for (const maker of await this.all()) this.schedule(maker);
  }

  /** Ends the timers for good, and waits for the step in hand. */
  close(): Promise<void> {
    this.isClosed = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
    return this.lock.run(() => undefined);
  }

  private change(
    symbol: string,
    work: (maker: StoredMaker, grid: Grid) => StoredMaker | Promise<StoredMaker>,
  ): Promise<Maker> {
    return this.lock.run(async () => this.save(await work(await this.require(symbol), this.gridOf(symbol))));
  }

  private async advance(maker: StoredMaker, grid: Grid, steps: number): Promise<StoredMaker> {
    const quoting = await this.quotingOf(maker);
    const prices = maker.path.slice(0, steps);
    for (const price of prices) await quoting.moveTo(grid.readPrice('price', price));
    if (prices.length === 0) await quoting.quote(grid.readPrice('price', maker.price));
    const path = maker.path.slice(steps);
    // Once its path has ended it only refills, which need not be as quick or as slow.
    const intervalMs = path.length > 0 ? maker.intervalMs : DEFAULTS.intervalMs;
    return { ...maker, price: prices.at(-1) ?? maker.price, path, intervalMs };
  }

  private schedule({ symbol, paused, intervalMs }: StoredMaker): void {
    clearTimeout(this.timers.get(symbol));
    if (paused || this.isClosed) return;
    const timer = setTimeout(() => {
      // A control may have come between the timer and its turn, and has then set another.
      const tick = (): Promise<void> | null => (this.timers.get(symbol) === timer ? this.tick(symbol) : null);
      this.lock
        .run(tick)
        .catch((error: unknown) => this.services.logger.error({ err: error }, 'A market maker failed'));
    }, intervalMs);
    this.timers.set(symbol, timer);
  }

  private async tick(symbol: string): Promise<void> {
    const maker = this.isClosed ? null : await this.find(symbol);
    if (!maker || maker.paused) return;
    try {
      const moved = await this.advance(maker, this.gridOf(symbol), 1);
      if (maker.path.length > 0) await this.save(moved);
      else this.schedule(maker);
    } catch (error) {
      // Such as a halted market. It tries the same step again.
      this.schedule(maker);
      if (!(error instanceof AppError)) throw error;
    }
  }

  private gridOf(symbol: string): Grid {
    return new Grid(this.services.views.market(symbol).rules);
  }

  private async quotingOf(maker: StoredMaker): Promise<Quoting> {
    return new Quoting(this.services, await findTraders(this.services), maker.symbol, maker);
  }

  private async release(symbol: string): Promise<void> {
    if (this.botIds.length > 0) this.released.push(symbol);
    await cancelAllOrders(this.services, (await findTraders(this.services)).maker, symbol);
  }

  private async save(maker: StoredMaker): Promise<Maker> {
    const [key, value] = [KEY_PREFIX + maker.symbol, JSON.stringify(maker)];
    await this.services.database.prisma.setting.upsert({
      where: { key },
      create: { key, value },
      update: { value },
    });
    this.schedule(maker);
    return present(maker);
  }

  private async all(): Promise<StoredMaker[]> {
    const rows = await this.services.database.prisma.setting.findMany({
      where: { key: { startsWith: KEY_PREFIX } },
    });
    return rows.map(({ value }) => JSON.parse(value) as StoredMaker);
  }

  private async find(symbol: string): Promise<StoredMaker | null> {
    const row = await this.services.database.prisma.setting.findUnique({
      where: { key: KEY_PREFIX + symbol },
    });
    return row && (JSON.parse(row.value) as StoredMaker);
  }

  private async require(symbol: string): Promise<StoredMaker> {
    const maker = await this.find(this.services.views.market(symbol).rules.symbol);
    if (!maker) throw new AppError('NOT_FOUND', { message: { key: 'noMaker', values: { symbol } } });
    return maker;
  }
}
