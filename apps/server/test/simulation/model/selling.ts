import type { NewOrder, OfferSetting } from '@partbook/contracts';
import { countOf, firstOf, type Books, type Rules } from './books';
import type { Lot, Market } from './records';
import { meetsOwnOrder, tradingRules } from './trading';

const PRICE = /^\d+(\.\d{1,2})?$/;

/** The member's orders as they would be with no piece of this lot in them. */
function ordersWithout({ orders }: Books, member: number, lot: Lot) {
  return orders.flatMap((order) => {
    if (order.member !== member || order.stop || !order.items.some((item) => item.lot === lot))
      return [order];
    const others = order.items.filter((item) => item.lot !== lot);
    const left = countOf(others) - (countOf(others) % order.market.step);
    return left > 0n ? [{ ...order, left, items: firstOf(others, left) }] : [];
  });
}

export function setOffer(books: Books, member: number, { lotId, price, quantity }: OfferSetting) {
  const lot = books.lots.find(({ id, shares }) => id === Number(lotId) && shares.has(member));
  if (!lot) return;
  const before = books.orders;
  if (price === null || quantity === '0') {
    books.orders = ordersWithout(books, member, lot);
    return;
  }

  const { symbol, step } = books.markets.get(`${lot.unit}/CNY`) as Market;
  const most = (lot.shares.get(member) ?? 0n) - books.reserved(member, lot) - books.bound(member, lot);
  const amount = quantity ? BigInt(quantity) : most - (most % step);
  if (amount === 0n || !PRICE.test(price)) return;
  const asks = before.filter(
    (ask) => ask.member === member && !ask.stop && ask.items.some((item) => item.lot === lot),
  );
  const hasPrice = asks.every((ask) => ask.price === books.read(price, 'CNY'));
  if (hasPrice && amount === books.offered(member, lot)) return;

  const terms = { price, amount: String(amount), lotId };
  const order: NewOrder = { symbol, direction: 'SELL', type: 'LIMIT_PRICE', timeInForce: 'GTC', ...terms };
  books.orders = ordersWithout(books, member, lot);
  const isPlaced =
    !meetsOwnOrder(books, member, order) && tradingRules.placeOrder?.(books, { memberId: member, order });
  if (!isPlaced) books.orders = before;
}

export const sellingRules: Rules = {
  // No list here is long enough to end its slice early.
  setOffers(books, { memberId, offers }) {
    for (const offer of offers) setOffer(books, memberId, offer);
    books.made.offerSlice += 1;
    return true;
  },
  previewOffers: () => true,
};
