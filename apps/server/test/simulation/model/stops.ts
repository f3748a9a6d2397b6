import { LIMITS, type NewOrder } from '@partbook/contracts';
import { remove, sum, type Books, type Rules } from './books';
import type { Market, Order } from './records';
import { takerOf, trade, walkBook } from './trading';

/** The triggered stops, in the order that they run. */
export function triggeredStops(books: Books, market: Market) {
  return books.orders
    .filter((order) => order.market === market && order.stop && order.turn !== null)
    .sort((one, other) => Number(one.turn) - Number(other.turn));
}

function runStop(books: Books, order: Order) {
  const { member, market, left } = order;
  const asked = order.stop?.asked as NewOrder;
  const taker = { ...takerOf(books, member, market, asked), amount: left, was: order };
  const { fills, metOwnOrder } = walkBook(books, market, taker);
  const filled = sum(fills.map(({ amount }) => amount));
  const isKilled = asked.timeInForce === 'FOK' && filled < left;
  for (const fill of isKilled ? [] : fills) trade(books, taker, fill.maker, fill.amount, fill.turnover);
  if (filled > 0n && !isKilled) books.met.push('stop traded');

  if (asked.timeInForce === 'GTC' && filled < left && !metOwnOrder) {
    Object.assign(order, {
      stop: undefined,
      left: left - filled,
      traded: filled,
      turn: (books.lastTurn += 1),
    });
    books.met.push('stop rested');
  } else {
    remove(books.orders, order);
  }
}

/** One step, which these markets share. */
export function runCascades(books: Books, markets: Market[]) {
  let stopsLeft: number = LIMITS.stopsInAStep;
  for (const market of markets) {
    const next = () => triggeredStops(books, market)[0];
    for (; next() && stopsLeft > 0 && !market.halted; stopsLeft -= 1) runStop(books, next());
    market.isCascading = next() !== undefined;
  }
}

export const stopRules: Rules = {
  runStops(books, { symbol }) {
    runCascades(books, [books.markets.get(symbol) as Market]);
    return true;
  },
};
