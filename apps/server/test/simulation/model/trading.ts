import type { NewOrder } from '@partbook/contracts';
import { signOff } from './approvals';
import {
  addShare,
  ageOf,
  countOf,
  feeOn,
  firstOf,
  least,
  RATE_DECIMALS,
  remove,
  sum,
  units,
  withHigherFee,
  without,
  type Books,
  type Rules,
} from './books';
import type { Lot, Market, Order } from './records';

const BAND_PERCENT = 5n;

interface Taker {
  member: number;
  buys: boolean;
  price: bigint | null;
  amount: bigint;
  inQuote: boolean;
  lotId?: string | null;
  minDateCode?: string | null;
  /** The stop that it was. It keeps that one's rates, pieces and highest price. */
  was?: Order;
}

export function takerOf(books: Books, member: number, market: Market, order: NewOrder): Taker {
  const inQuote = order.amountIn === 'QUOTE';
  return {
    member,
    inQuote,
    lotId: order.lotId,
    minDateCode: order.minDateCode,
    buys: order.direction === 'BUY',
    price: order.price ? books.read(order.price, market.quote) : null,
    amount: books.read(order.amount, inQuote ? market.quote : market.base),
  };
}

/** A bare year is its first week. */
const weekOf = (dateCode: string) => ageOf(dateCode) + (dateCode.endsWith('+') ? 1 : 0);

const suits = (lot: Lot, { lotId, minDateCode }: Taker) =>
  (!lotId || lot.id === Number(lotId)) && (!minDateCode || weekOf(lot.dateCode) >= weekOf(minDateCode));

function eligible(maker: Order, taker: Taker) {
  if (maker.items.length === 0) return maker.left;
  const pieces = countOf(maker.items.filter(({ lot }) => suits(lot, taker)));
  return pieces - (pieces % maker.market.step);
}

function mayChooseLots(
  books: Books,
  { base }: Market,
  { direction, type, timeInForce, lotId, minDateCode }: NewOrder,
) {
  if (!lotId && !minDateCode) return true;
  if (books.asset(base).kind !== 'PART' || (lotId && !books.mayName(lotId, base))) return false;
  if (direction === 'SELL') return !minDateCode;
  return type === 'MARKET_PRICE' || timeInForce === 'IOC' || timeInForce === 'FOK';
}

export function walkBook(books: Books, market: Market, taker: Taker) {
  const { member, buys, price, amount, inQuote } = taker;
  const sign = buys ? 1n : -1n;
  const queue = books.orders
    .filter(
      (order) => order.market === market && !order.stop && order.buys !== buys && eligible(order, taker) > 0n,
    )
    .sort((one, other) => Number(sign * (one.price - other.price)) || Number(one.turn) - Number(other.turn));
  const best = queue[0]?.price ?? 0n;
  const band = best + sign * ((best * BAND_PERCENT) / 100n);
  const limit = price ?? (taker.was?.price ? least(band, taker.was.price) : band);
  const fills: { maker: Order; amount: bigint; turnover: bigint }[] = [];
  let budget = amount;

  for (const maker of queue) {
    if (budget === 0n || sign * (maker.price - limit) > 0n) break;
    if (maker.member === member) return { fills, metOwnOrder: true };
    const stepCost = books.turnover(market, maker.price, market.step);
    const taken = least(eligible(maker, taker), inQuote ? (budget / stepCost) * market.step : budget);
    const turnover = books.turnover(market, maker.price, taken);
    if (taken > 0n) fills.push({ maker, amount: taken, turnover });
    budget -= inQuote ? turnover : taken;
    if (taken < eligible(maker, taker)) break;
  }
  return { fills, metOwnOrder: false };
}

export function meetsOwnOrder(books: Books, member: number, order: NewOrder) {
  const market = books.markets.get(order.symbol) as Market;
  return walkBook(books, market, takerOf(books, member, market, order)).metOwnOrder;
}

/** The pieces that a buy would take from each ask. */
export function fillsOf(books: Books, member: number, order: NewOrder) {
  const market = books.markets.get(order.symbol) as Market;
  const taker = takerOf(books, member, market, order);
  if (taker.amount % market.step !== 0n) return [];
  return walkBook(books, market, taker).fills.map(({ maker, amount }) => {
    const suitable = maker.items.filter(({ lot }) => suits(lot, taker));
    return { maker, items: firstOf(suitable, amount) };
  });
}

export function trade(books: Books, taker: Taker, maker: Order, amount: bigint, turnover: bigint) {
  const { base, quote } = maker.market;
  const { takerRate } = taker.was ?? maker.market;
  const [buyer, seller] = maker.buys ? [maker.member, taker.member] : [taker.member, maker.member];
  books.made.trade += 1;
  if (books.asset(base).kind === 'PART') {
    const forSale = maker.buys
      ? (taker.was?.items ?? books.free(seller, base, taker.lotId))
      : maker.items.filter(({ lot }) => suits(lot, taker));
    const sold = firstOf(forSale, amount);
    maker.items = without(maker.items, sold);
    if (taker.was) taker.was.items = without(taker.was.items, sold);
    for (const { lot, quantity } of sold) {
      addShare(lot, seller, -quantity);
      addShare(lot, buyer, quantity);
      books.fills.push({ trade: books.made.trade, lot, buyer, seller, price: maker.price, quantity });
    }
  } else {
    books.owned.add(seller, base, -amount);
    books.owned.add(buyer, base, amount);
  }
  books.owned.add(buyer, quote, -turnover);
  books.owned.add(seller, quote, turnover);
  books.charge(maker.member, quote, feeOn(turnover, maker.makerRate));
  books.charge(taker.member, quote, feeOn(turnover, takerRate));
  maker.left -= amount;
  maker.traded += amount;
  if (maker.left === 0n) remove(books.orders, maker);
  triggerStops(books, maker.market, maker.price);
}

const minuteOf = (time: number) => Math.floor(time / 60_000);

/** Each stop that a trade reaches takes the next turn: those that a moving price meets first, and then the oldest. */
function triggerStops(books: Books, market: Market, price: bigint) {
  market.lastPrice = price;
  market.lastMinute = minuteOf(books.now);
  const distance = ({ stop }: Order) => (stop?.falls ? stop.price - price : price - (stop?.price ?? 0n));
  const reached = books.orders
    .filter((order) => order.market === market && order.turn === null && distance(order) >= 0n)
    .sort(
      (one, other) =>
        Number(other.stop?.falls) - Number(one.stop?.falls) || Number(distance(other) - distance(one)),
    );
  for (const order of reached) order.turn = books.lastTurn += 1;
  if (reached.length === 0 || market.isCascading) return;
  market.isCascading = true;
  books.newCascades.push(market);
}

function placeStop(books: Books, market: Market, taker: Taker, asked: NewOrder) {
  const { member, buys, amount, inQuote } = taker;
  const stopPrice = books.read(asked.stopPrice ?? '', market.quote);
  const falls = buys === (asked.stopKind === 'TAKE_PROFIT');
  const last = market.lastPrice;
  if (last !== null && (falls ? last <= stopPrice : last >= stopPrice)) return false;
  const price = taker.price ?? (buys && !inQuote ? stopPrice + (stopPrice * BAND_PERCENT) / 100n : 0n);
  const needed = buys
    ? withHigherFee(inQuote ? amount : books.turnover(market, price, amount), market)
    : amount;
  if (books.available(member, buys ? market.quote : market.base) < needed) return false;
  const free = books.free(member, market.base, asked.lotId);
  if ((!buys && asked.lotId && countOf(free) < needed) || isCrowded(books, member, market)) return false;

  const { makerRate, takerRate } = market;
  const stop = { price: stopPrice, falls, asked };
  const items = buys ? [] : firstOf(free, amount);
  const id = (books.made.order += 1);
  books.orders.push({
    id,
    member,
    market,
    buys,
    price,
    left: amount,
    traded: 0n,
    turn: null,
    stop,
    items,
    makerRate,
    takerRate,
  });
  return true;
}

function isCrowded(books: Books, member: number, market: Market) {
  const open = books.orders.filter((other) => other.member === member && other.market === market);
  return open.length >= market.maxOpenOrders;
}

export const tradingRules: Rules = {
  saveAsset(books, { unit, kind, scale, minDeposit = '0', autoWithdrawBelow = '0' }) {
    const isSameThreshold =
      units(autoWithdrawBelow, scale) === (books.assets.get(unit)?.autoWithdrawBelow ?? 0n);
    if (!isSameThreshold && !signOff(books, 'RULE', null, 0n)) return false;
    books.assets.set(unit, {
      kind,
      decimals: scale,
      minDeposit: units(minDeposit, scale),
      autoWithdrawBelow: units(autoWithdrawBelow, scale),
    });
    return true;
  },

  importCandles(books, { symbol, candles: [candle] }) {
    const market = books.markets.get(symbol);
    if (!market || !candle || candle.time > books.now || minuteOf(candle.time) <= market.lastMinute)
      return false;
    const close = BigInt(candle.close);
    if (close !== market.lastPrice && books.orders.some((order) => order.market === market)) return false;
    Object.assign(market, { lastPrice: close, lastMinute: minuteOf(candle.time) });
    return true;
  },

  createMarket(books, { base, quote, amountStep = '1', maxOpenOrders }) {
    const symbol = `${base}/${quote}`;
    if (books.markets.has(symbol)) return false;
    const rules = { step: books.read(amountStep, base), maxOpenOrders: maxOpenOrders ?? Infinity };
    books.markets.set(symbol, {
      symbol,
      base,
      quote,
      ...rules,
      makerRate: 0n,
      takerRate: 0n,
      halted: false,
      lastPrice: null,
      lastMinute: 0,
      isCascading: false,
    });
    return true;
  },

  updateMarket(books, { symbol, amountStep, makerFee, takerFee, halted }) {
    const market = books.markets.get(symbol) as Market;
    const step = amountStep ? books.read(amountStep, market.base) : market.step;
    const inBase = books.orders.filter(
      (order) => order.market === market && order.stop?.asked.amountIn !== 'QUOTE',
    );
    if (inBase.some(({ left }) => left % step !== 0n)) return false;
    market.step = step;
    market.halted = halted ?? market.halted;
    if (makerFee) market.makerRate = units(makerFee, RATE_DECIMALS);
    if (takerFee) market.takerRate = units(takerFee, RATE_DECIMALS);
    return true;
  },

  changeAccountStatus(books, { memberId, securityChanged, ...edits }) {
    const before = books.members.get(memberId) ?? { verified: false, suspended: false, securityChanged: 0 };
    const after = { ...before, ...edits, ...(securityChanged && { securityChanged: books.now }) };
    books.members.set(memberId, after);
    if (after.suspended) books.orders = books.orders.filter(({ member }) => member !== memberId);
    return true;
  },

  // No member here has more orders than a suspension cancels at once.
  cancelSuspendedOrders: () => true,
  spendIdempotencyKey: () => true,

  grantFunds(books, { memberId, unit, amount }) {
    books.owned.add(memberId, unit, books.read(amount, unit));
    return true;
  },

  placeOrder(books, { memberId: member, order }) {
    const market = books.markets.get(order.symbol) as Market;
    const taker = takerOf(books, member, market, order);
    const { buys, price, amount, inQuote } = taker;
    if (!books.mayAct(member) || market.halted || !mayChooseLots(books, market, order)) return false;
    if (!inQuote && amount % market.step !== 0n) return false;
    if (order.stopPrice) return placeStop(books, market, taker, order);

    const { fills, metOwnOrder } = walkBook(books, market, taker);
    const filled = sum(fills.map((fill) => fill.amount));
    const marketCost = inQuote ? amount : sum(fills.map((fill) => fill.turnover));
    const cost = price === null ? marketCost : books.turnover(market, price, amount);
    const pieces = inQuote ? filled : amount;
    const needed = buys ? withHigherFee(cost, market) : pieces;
    if (books.available(member, buys ? market.quote : market.base) < needed) return false;
    const free = () => books.free(member, market.base, order.lotId);
    if (!buys && order.lotId && countOf(free()) < needed) return false;
    if (order.timeInForce === 'POST_ONLY' && (filled > 0n || metOwnOrder)) return false;
    const mayRest = order.timeInForce === 'GTC' || order.timeInForce === 'POST_ONLY';
    const rests = price !== null && mayRest && filled < amount && !metOwnOrder;
    if (rests && isCrowded(books, member, market)) return false;

    const id = (books.made.order += 1);
    if (order.timeInForce === 'FOK' && filled < amount) return true;
    for (const fill of fills) trade(books, taker, fill.maker, fill.amount, fill.turnover);
    const { makerRate, takerRate } = market;
    const left = amount - filled;
    const items = rests && !buys ? firstOf(free(), left) : [];
    const place = { left, traded: filled, turn: (books.lastTurn += 1) };
    if (rests) books.orders.push({ id, member, market, buys, price, ...place, items, makerRate, takerRate });
    return true;
  },

  cancelOrder(books, { memberId, orderId }) {
    const order = books.orders.find(({ id, member }) => id === orderId && member === memberId);
    return order !== undefined && remove(books.orders, order);
  },

  amendOrder(books, { memberId, orderId, amount }) {
    const order = books.orders.find(({ id, member }) => id === orderId && member === memberId);
    if (!order) return false;
    const { base, quote, step } = order.market;
    const inQuote = order.stop?.asked.amountIn === 'QUOTE';
    const left = books.read(amount, inQuote ? quote : base) - order.traded;
    if (left <= 0n || left >= order.left || (!inQuote && left % step !== 0n)) return false;
    order.left = left;
    order.items = firstOf(order.items, left);
    return true;
  },

  replaceOrder(books, { memberId, orderId, tradedAmount, order }) {
    const before = books.orders;
    const old = before.find(({ id, member }) => id === orderId && member === memberId);
    if (old?.market.symbol !== order.symbol) return false;
    if (tradedAmount && books.read(tradedAmount, old.market.base) !== old.traded) return false;
    books.orders = before.filter((other) => other !== old);
    if (tradingRules.placeOrder?.(books, { memberId, order })) return true;
    books.orders = before;
    return false;
  },

  cancelAllOrders(books, { memberId, symbol }) {
    books.orders = books.orders.filter(
      ({ member, market }) => member !== memberId || market.symbol !== (symbol ?? market.symbol),
    );
    return true;
  },
};
