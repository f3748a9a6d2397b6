import type { CommandInput } from '../../../src/core/commands';
import { countOf, firstOf, sum, withHigherFee, without, type Books, type Rules } from './books';
import type { Market, Pieces, Purchase } from './records';
import { fillsOf, tradingRules } from './trading';
import { addShipment, feeFor, isAgreed, mayReceive } from './warehouse';

type Line = CommandInput<'startPurchase'>['lines'][number];

const marketOf = (books: Books, { symbol }: Line) => books.markets.get(symbol) as Market;

const orderOf = (line: Line) =>
  ({ ...line, direction: 'BUY', type: 'LIMIT_PRICE', timeInForce: 'IOC' }) as const;

function mostCostOf(books: Books, line: Line) {
  return withHigherFee(books.read(line.price, 'CNY') * BigInt(line.amount), marketOf(books, line));
}

function areWellFormed(books: Books, lines: Line[]) {
  const ofAnyLot = lines.filter(({ lotId }) => !lotId);
  const kinds = ofAnyLot.map(({ symbol, minDateCode }) => `${symbol} ${minDateCode ?? ''}`);
  const isOfPart = (line: Line) => {
    const { base } = marketOf(books, line);
    return books.asset(base).kind === 'PART' && (!line.lotId || books.mayName(line.lotId, base));
  };
  return new Set(kinds).size === kinds.length && lines.every(isOfPart);
}

/** Tries the lines on copies of the orders, and then puts the real ones back. */
function wouldAllFill(books: Books, member: number, lines: Line[]) {
  const { orders } = books;
  books.orders = orders.map((order) => ({ ...order }));
  const allFill = lines.every((line) => {
    const fills = fillsOf(books, member, orderOf(line));
    for (const { maker, items } of fills) {
      maker.items = without(maker.items, items);
      maker.left -= countOf(items);
    }
    const bought = countOf(fills.flatMap(({ items }) => items));
    return !marketOf(books, line).halted && bought === BigInt(line.amount);
  });
  books.orders = orders;
  return allFill;
}

const deliveryFeeOf = (books: Books, { delivery, lines }: Pick<Purchase, 'delivery' | 'lines'>) =>
  delivery ? feeFor(books, delivery, lines.length) : 0n;

function buyLine(books: Books, purchase: Purchase, line: Line) {
  const { member, budget } = purchase;
  const mostCost = mostCostOf(books, line);
  purchase.linesDone += 1;
  books.made.purchaseLine += 1;
  if (budget !== null && mostCost > budget) return;
  const funds = books.available(member, 'CNY');
  if (mostCost + deliveryFeeOf(books, purchase) > funds) return;

  const earlierFills = books.fills.length;
  if (!tradingRules.placeOrder?.(books, { memberId: member, order: orderOf(line) })) return;
  purchase.budget = budget === null ? null : budget - mostCost;
  purchase.bought.push(...books.fills.slice(earlierFills));
  purchase.total += funds - books.available(member, 'CNY');
}

function ship(books: Books, purchase: Purchase) {
  const { member, delivery, bought } = purchase;
  const items: Pieces[] = [...new Set(bought.map(({ lot }) => lot))].flatMap((lot) =>
    firstOf(books.free(member, lot.unit, String(lot.id)), countOf(bought.filter((item) => item.lot === lot))),
  );
  if (delivery && items.length > 0 && addShipment(books, { ...delivery, memberId: member }, items))
    purchase.shipment = books.made.shipment;
}

function buyLines(books: Books, purchase: Purchase, lines: Line[]) {
  for (const line of lines) buyLine(books, purchase, line);
  if (purchase.linesDone === purchase.lines.length) ship(books, purchase);
  return true;
}

export const purchaseRules: Rules = {
  estimateBuys: () => true,

  startPurchase(books, { memberId: member, lines, linesAtOnce, maxCost, allOrNothing, delivery }) {
    if (!areWellFormed(books, lines) || !books.mayAct(member)) return false;
    if (delivery && !mayReceive(books, member)) return false;
    const parts = new Set(lines.map(({ symbol }) => symbol)).size;
    if (delivery && !isAgreed(books, delivery, feeFor(books, delivery, parts))) return false;
    const mostCost = sum(lines.map((line) => mostCostOf(books, line)));
    const budget = maxCost === null ? null : books.read(maxCost, 'CNY');
    if (budget !== null && mostCost > budget) return false;
    if (mostCost + deliveryFeeOf(books, { delivery, lines }) > books.available(member, 'CNY')) return false;
    if (allOrNothing && (lines.length > linesAtOnce || !wouldAllFill(books, member, lines))) return false;

    const id = (books.made.purchase += 1);
    const begun = { linesDone: 0, bought: [], total: 0n, shipment: null };
    const purchase: Purchase = { id, member, lines, budget, delivery, ...begun };
    books.purchases.push(purchase);
    return buyLines(books, purchase, lines.slice(0, linesAtOnce));
  },

  continuePurchase(books, { purchaseId, memberId, from, lines }) {
    const purchase = books.purchases.find(({ id }) => id === purchaseId);
    if (!purchase) return false;
    if (purchase.linesDone === purchase.lines.length) return true;
    if (purchase.member !== memberId) return false;
    return from !== purchase.linesDone || buyLines(books, purchase, lines);
  },
};

/** By want: the pieces of each lot that a quote must name, for wants of distinct books and no single lot. */
export function expectedLots(books: Books, { memberId, wants }: CommandInput<'estimateBuys'>) {
  return wants.map(({ symbol, pieces, lotId, minWeek }) => {
    const { halted, step } = books.markets.get(symbol) as Market;
    const amount = String(((BigInt(pieces) + step - 1n) / step) * step);
    const conditions = { lotId: lotId?.toString(), minDateCode: minWeek?.toString().slice(2) };
    const order = orderOf({ symbol, amount, price: '1000', ...conditions });
    const items = halted ? [] : fillsOf(books, memberId ?? 0, order).flatMap((fill) => fill.items);
    return byLot(items.map(({ lot, quantity }) => ({ lotId: lot.id, quantity })));
  });
}

export function byLot(items: { lotId: number; quantity: bigint }[]) {
  const totals = new Map<number, bigint>();
  for (const { lotId, quantity } of items) totals.set(lotId, (totals.get(lotId) ?? 0n) + quantity);
  return totals;
}
