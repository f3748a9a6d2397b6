import { parseUnits, type Direction, type NewOrder } from '@partbook/contracts';
import { asPrice } from '../../../core/money';
import { readHoldings } from '../../../modules/parts/warehouse/holdings';
import type { Services } from '../../../modules/services';
import { placeOrder } from '../../../modules/trading/orders/trading';
import { unlessRefused } from '../market-bot';
import type { Random } from '../../random';
import { dateCodesOf, isTraded, orderIn, priceAt, type DemoBook } from './books';
import { addDemoLot, type PartBotIds } from './seed-parts';

const TRADE_CHANCE = 0.25;

/** Puts back what newcomers buy and sell. It remembers nothing: the books say what is missing. */
export class PartBot {
  constructor(
    private readonly services: Services,
    private readonly ids: PartBotIds,
    private readonly books: DemoBook[],
    private readonly random: Random,
  ) {}

  /** It leaves alone the markets that a test steers. */
  async step(steered: Set<string>): Promise<void> {
    const books = this.books.filter(({ symbol }) => !steered.has(symbol));
    await Promise.all(books.flatMap((book) => [this.refill(book, 'SELL'), this.refill(book, 'BUY')]));
    if (this.random.chance(TRADE_CHANCE)) await this.buyALittle(books);
  }

  private async refill(book: DemoBook, direction: Direction): Promise<void> {
    const market = this.services.views.findMarket(book.symbol);
    if (!market || market.rules.halted) return;
    const side = direction === 'SELL' ? market.asks : market.bids;
    for (const [rung, [thousandths, multiple]] of book.ladders[direction].entries()) {
      const price = asPrice(parseUnits(priceAt(book, thousandths), market.rules.quoteScale) ?? 0n);
      const full = multiple * book.usualAmount;
      const missing = full - side.totalAt(price);
      if (2n * missing <= full) continue;
      const order = orderIn(book, direction, thousandths, missing);
      await unlessRefused(
        direction === 'SELL'
          ? this.offer(book, order, dateCodesOf(book)[rung] ?? '')
          : placeOrder(this.services, this.ids.factory, order),
      );
    }
  }

  /** Sells from a lot with this date code, and stocks a new one when none has enough. */
  private async offer(book: DemoBook, order: NewOrder, dateCode: string): Promise<unknown> {
    const { services } = this;
    const { supplier } = this.ids;
    const held = (await readHoldings(services, supplier, { unit: book.unit })).find((holding) => {
      const free = BigInt(holding.quantity) - BigInt(holding.reserved) - BigInt(holding.offered);
      return holding.dateCode === dateCode && holding.status === 'AVAILABLE' && free >= BigInt(order.amount);
    });
    const lotId = held?.lotId ?? String((await addDemoLot(services, supplier, book, dateCode)).id);
    return placeOrder(services, supplier, { ...order, lotId });
  }

  private async buyALittle(books: DemoBook[]): Promise<void> {
    const loose = books.filter(
      (book) => book.grade === 'B' && book.part.supply !== 'scarce' && isTraded(book),
    );
    // Squaring favours the first books, and the featured one most.
    const book = loose[Math.floor(this.random.next() ** 2 * loose.length)];
    const [best] = book?.ladders.SELL[0] ?? [];
    if (!book || !best) return;
    const order = orderIn(book, 'BUY', best, book.step * BigInt(1 + Math.floor(this.random.next() * 10)));
    await unlessRefused(placeOrder(this.services, this.ids.factory, { ...order, timeInForce: 'IOC' }));
  }
}
