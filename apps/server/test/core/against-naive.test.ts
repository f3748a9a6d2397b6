import { expect, test } from 'vitest';
import type { ChangeSet } from '../../src/core/change-set';
import { bareCore, seededChoices } from '../support/core';
import { NaiveExchange, RULES, type Effects, type Request } from './naive-exchange';
import { NaiveLots } from './naive-lots';

type Choices = ReturnType<typeof seededChoices>;

const MEMBERS = [1, 2, 3, 4, 5, 6];
const MARKET_RULES = {
  priceScale: 0,
  amountScale: 0,
  makerFee: '0.001',
  takerFee: '0.003',
  marketBand: '0.01',
  maxOpenOrders: RULES.maxOpenOrders,
};
const ENDINGS =
  'COMPLETED INSUFFICIENT_FUNDS NOT_FOUND OUT_OF_LIMITS PRICE_BAND REPLACED REQUESTED SELF_TRADE TRADING UNFILLED WOULD_CROSS WOULD_TRIGGER';
const STOP_ENDINGS = 'COMPLETED PRICE_BAND SELF_TRADE TRADING UNFILLED';

function randomRequest({ below, pick }: Choices): Request {
  const member = pick(MEMBERS);
  const direction = pick(['BUY', 'SELL']);
  const amount = BigInt(1 + below(pick([5, 20, 200])));
  if (below(8) === 0) {
    const inQuote = below(2) === 0;
    const budget = inQuote ? amount * BigInt(500 + below(1000)) : amount;
    return {
      member,
      direction,
      price: null,
      amount: budget,
      inQuote,
      timeInForce: pick(['IOC', 'IOC', 'FOK']),
    };
  }
  const behind = below(60) - 15;
  const price = BigInt(direction === 'BUY' ? 1000 - behind : 1000 + behind);
  const timeInForce = pick(['GTC', 'GTC', 'GTC', 'IOC', 'FOK', 'POST_ONLY']);
  return { member, direction, price, amount, inQuote: false, timeInForce };
}

function coreEvents({ orders, trades, books, balances }: ChangeSet) {
  return [
    ...trades.map(
      (trade) =>
        `${trade.makerOrderId}x${trade.takerOrderId} ${trade.amount}@${trade.price} fees ${trade.makerFee} ${trade.takerFee}` +
        trade.lots.map(({ lotId, quantity }) => ` ${lotId}:${quantity}`).join(''),
    ),
    ...orders.map(
      (order) =>
        `${order.id} ${order.cancelReason ?? order.status} ${order.amount} ${order.tradedAmount} ${order.turnover} ${order.fee}`,
    ),
    ...books
      .flatMap(({ bids, asks }) => [
        ...bids.map(([price, total]) => `BUY ${price} ${total}`),
        ...asks.map(([price, total]) => `SELL ${price} ${total}`),
      ])
      .sort(),
    ...balances
      .map(
        ({ memberId, unit, available, frozen }) =>
          `${memberId}${unit === 'B' ? 'B' : 'Q'} ${available} ${frozen}`,
      )
      .sort(),
  ];
}

function naiveEvents(naive: NaiveExchange, result: Effects | string) {
  if (typeof result === 'string') return [result];
  const { orders, trades, levels, wallets } = result;
  const distinct = (lines: string[]) => [...new Set(lines)].sort();
  return [
    ...trades,
    ...[...orders].map(
      (order) => `${order.id} ${order.end} ${order.amount} ${order.traded} ${order.turnover} ${order.fee}`,
    ),
    ...distinct(
      levels.map(({ direction, price }) => `${direction} ${price} ${naive.totalAt(direction, price)}`),
    ),
    ...distinct(
      wallets.map(([member, unit]) => {
        const { available, frozen } = naive.balance(member, unit);
        return `${member}${unit} ${available} ${frozen}`;
      }),
    ),
  ];
}

interface Comparison {
  core: ReturnType<typeof bareCore>;
  naive: NaiveExchange;
  symbol: string;
  random: Choices;
  nextRequest: () => Request;
}

/** Sends both the same commands, and returns every way in which one ended. */
function compare({ core, naive, symbol, random, nextRequest }: Comparison, commands: number) {
  /** Some become stops, a little ahead of the last price or just at it. */
  function anyRequest(): Request {
    const request = nextRequest();
    const { direction, inQuote, timeInForce } = request;
    if (random.below(8) > 0 || timeInForce === 'POST_ONLY' || (inQuote && direction === 'SELL'))
      return request;
    const takesProfit = random.below(3) === 0;
    const ahead = BigInt(random.below(6)) * ((direction === 'BUY') === takesProfit ? -1n : 1n);
    return { ...request, stop: { takesProfit, price: (naive.lastPrice ?? 1000n) + ahead } };
  }
  function orderOf({ direction, price, amount, inQuote, timeInForce, lotId, minWeek, stop }: Request) {
    return {
      symbol,
      lotId: lotId?.toString(),
      minDateCode: minWeek?.toString(),
      direction,
      timeInForce,
      type: price === null ? 'MARKET_PRICE' : 'LIMIT_PRICE',
      price: price?.toString(),
      amount: String(amount),
      amountIn: inQuote ? 'QUOTE' : 'BASE',
      stopPrice: stop?.price.toString(),
      stopKind: stop?.takesProfit ? 'TAKE_PROFIT' : undefined,
    } as const;
  }
  function place() {
    const request = anyRequest();
    const input = { memberId: request.member, order: orderOf(request) };
    return { ...core.run('placeOrder', input), expected: naive.place(request) };
  }
  /** Cancels, amends or replaces an open order. */
  function change() {
    const { id: orderId, member, direction, amount } = random.pick([...naive.resting, ...naive.stops]);
    const memberId = random.below(10) === 0 ? random.pick(MEMBERS) : member;
    const request = { ...anyRequest(), member: memberId };
    if (random.below(6) === 0) {
      const lower = BigInt(1 + random.below(Number(amount)));
      const input = { memberId, orderId, amount: String(lower) };
      return { ...core.run('amendOrder', input), expected: naive.amend(memberId, orderId, lower) };
    }
    if (random.below(request.direction === direction ? 3 : 6) === 0) {
      const input = { memberId, orderId, order: orderOf(request) };
      return { ...core.run('replaceOrder', input), expected: naive.replace(orderId, request) };
    }
    return { ...core.run('cancelOrder', { memberId, orderId }), expected: naive.cancel(memberId, orderId) };
  }

  const endings = new Set<string>();
  for (let count = 1; count <= commands; count += 1) {
    const { outcome, changes, expected } =
      naive.resting.length > 0 && random.below(3) === 0 ? change() : place();
    const events = [...(outcome.ok ? [] : [outcome.error]), ...coreEvents(changes)];
    const expectedEvents = naiveEvents(naive, expected);
    // A matcher costs more than a command does, so it runs only to explain a difference.
    if (events.join() !== expectedEvents.join()) expect(events, `command ${count}`).toEqual(expectedEvents);
    endings.add(typeof expected === 'string' ? expected : [...expected.orders][0].end);
  }
  return [...endings].sort();
}

test('the core and a naive exchange agree on every event of 100,000 seeded commands', () => {
  const core = bareCore();
  const naive = new NaiveExchange();
  const random = seededChoices(20_260_502);
  core.addMarket({ base: 'B', quote: 'Q', ...MARKET_RULES }, { base: 0, quote: 0 });
  for (const member of MEMBERS) {
    const pieces = 200n * BigInt(member) ** 3n;
    core.addMember(member, { B: String(pieces), Q: String(pieces * 1000n) });
    naive.credit(member, 'B', pieces);
    naive.credit(member, 'Q', pieces * 1000n);
  }

  const nextRequest = () => randomRequest(random);
  expect(compare({ core, naive, symbol: 'B/Q', random, nextRequest }, 100_000)).toEqual(ENDINGS.split(' '));
  expect([...naive.stopEndings].sort()).toEqual(STOP_ENDINGS.split(' '));
  expect(core.state.lastIds.trade).toBeGreaterThan(10_000);
});

test('they agree on the lots of every fill of a part, with conditions and a step that splits lots', () => {
  const step = 3n;
  const core = bareCore();
  const lots = new NaiveLots();
  const naive = new NaiveExchange(step, lots);
  const random = seededChoices(20_261_225);
  const { below, pick } = random;
  core.must('saveAsset', { unit: 'CNY', kind: 'CURRENCY', scale: 0 });
  core.must('saveAsset', { unit: 'B', kind: 'PART', scale: 0 });
  core.must('createMarket', { base: 'B', quote: 'CNY', ...MARKET_RULES, amountStep: String(step) });
  const details = { makerLotCode: '', packaging: '', bin: '', provider: '', photos: [] };
  const storage = { storageFeePerDay: '0', freeDays: 0, timezone: 'UTC' };
  for (const memberId of MEMBERS) {
    core.addMember(memberId, { CNY: '400000' });
    naive.credit(memberId, 'Q', 400_000n);
    for (const week of [pick([2601, 2440]), pick([0, 2301])]) {
      const count = 40 + below(120);
      const terms = { ...details, ...storage, dateCode: week ? String(week) : 'mixed' };
      core.must('stockLot', { memberId, unit: 'B', grade: 'B', quantity: String(count), terms });
      lots.add({ id: core.state.warehouse.lastIds.lot, week }, memberId, count);
      naive.credit(memberId, 'B', BigInt(count));
    }
  }

  function nextRequest(): Request {
    const plain = randomRequest(random);
    // Most prices are close, since asks far from the market lock up the few pieces that there are.
    const price = plain.price && 1000n + (plain.price - 1000n) / pick([1n, 16n, 16n, 16n, 16n, 16n]);
    const request = {
      ...plain,
      price,
      amount: plain.inQuote ? plain.amount : step * BigInt(1 + below(pick([2, 10]))),
    };
    const free = request.direction === 'SELL' ? lots.free(request.member, {}) : [];
    const lotId = free.length > 0 ? pick(free).lot.id : 1 + below(2 * MEMBERS.length);
    if (below(2) === 0) return request;
    if (request.direction === 'SELL') return { ...request, lotId };
    const minWeek = pick([2301, 2440, 2441]);
    const conditions = pick([{ lotId }, { minWeek }, { minWeek }, { lotId, minWeek }]);
    if (request.price === null || below(10) === 0) return { ...request, ...conditions };
    return {
      ...request,
      ...conditions,
      price: request.price + 4n,
      timeInForce: pick(['IOC', 'IOC', 'FOK']),
    };
  }
  const endings = compare({ core, naive, symbol: 'B/CNY', random, nextRequest }, 20_000);
  const expected = ['VALIDATION', ...ENDINGS.split(' ').filter((ending) => ending !== 'OUT_OF_LIMITS')];
  expect(endings).toEqual(expect.arrayContaining(expected));
  expect([...naive.stopEndings].sort()).toEqual(STOP_ENDINGS.split(' '));
  expect(core.state.lastIds.trade).toBeGreaterThan(2000);
});
