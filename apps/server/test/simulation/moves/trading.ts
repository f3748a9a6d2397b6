import { formatUnits, type NewOrder } from '@partbook/contracts';
import type { CommandInput } from '../../../src/core/commands';
import type { Books } from '../model/books';
import type { Market } from '../model/records';
import { PACK_SIZE } from '../model/warehouse';
import { COINS, MONEY, PARTS, type Dice, type Moves } from './dice';

const FEE_RANGE = { minFee: '0', maxFee: '1' };

export const ASSETS: CommandInput<'saveAsset'>[] = [
  { unit: 'CNY', kind: 'CURRENCY', scale: 8, ...FEE_RANGE },
  { unit: 'ETH', kind: 'DIGITAL', scale: 18, ...FEE_RANGE },
  { unit: 'USDT', kind: 'DIGITAL', scale: 6, ...FEE_RANGE },
  ...PARTS.map((unit) => ({ unit, kind: 'PART' as const, scale: 0 })),
];

const BOOK = { priceScale: 2, maxOpenOrders: 4 };

export const MARKETS: CommandInput<'createMarket'>[] = [
  { base: 'ETH', quote: 'CNY', ...BOOK, amountScale: 2, amountStep: '0.01' },
  { base: 'ETH', quote: 'USDT', ...BOOK, amountScale: 2, amountStep: '0.01' },
  { base: 'NE555-A', quote: 'CNY', ...BOOK, amountScale: 0, amountStep: String(PACK_SIZE) },
  { base: 'NE555-B', quote: 'CNY', ...BOOK, amountScale: 0, amountStep: '1' },
];

const anyMarket = (dice: Dice, books: Books) => dice.pick([...books.markets.values()]);

export function somePieces(dice: Dice, unit: string, most: number) {
  const step = unit.endsWith('-A') && dice.chance(95) ? PACK_SIZE : 1;
  return String(step * dice.between(1, Math.ceil(most / step)));
}

function anyOrder(dice: Dice, { symbol, base }: Market, direction = dice.pick(['BUY', 'SELL'])): NewOrder {
  const amount = COINS.includes(base) ? dice.cents(1, 3000) : somePieces(dice, base, 30);
  if (dice.chance(20)) {
    const order = { symbol, direction, type: 'MARKET_PRICE' } as const;
    if (dice.chance(50)) return { ...order, amountIn: 'BASE', amount };
    return { ...order, amountIn: 'QUOTE', amount: dice.cents(50, 4000) };
  }
  const timeInForce = dice.pick(['GTC', 'GTC', 'GTC', 'GTC', 'IOC', 'FOK', 'POST_ONLY']);
  const price = direction === 'BUY' ? dice.cents(93, 103) : dice.cents(97, 107);
  return { symbol, direction, type: 'LIMIT_PRICE', timeInForce, price, amount };
}

/** Mostly a cent or two ahead of the last price, so that one trade triggers several. */
function withStop(dice: Dice, { lastPrice, quote }: Market, order: NewOrder): NewOrder {
  const isSellInQuote = order.direction === 'SELL' && order.amountIn === 'QUOTE';
  if (!dice.chance(25) || order.timeInForce === 'POST_ONLY' || isSellInQuote) return order;
  const stopKind = dice.pick(['STOP_LOSS', 'STOP_LOSS', 'TAKE_PROFIT']);
  const { scale = 0 } = ASSETS.find(({ unit }) => unit === quote) ?? {};
  const last = lastPrice === null ? 100 : Number(lastPrice / 10n ** BigInt(scale - 2));
  const falls = (order.direction === 'SELL') === (stopKind === 'STOP_LOSS');
  const stop = last + (falls ? -1 : 1) * dice.pick([0, 1, 1, 1, 1, 2, 3]);
  return { ...order, stopKind, stopPrice: dice.cents(stop, stop) };
}

/** Mostly a lot that somebody holds of this part, and now and then any number. */
export function someLot(dice: Dice, books: Books, unit: string, holder?: number) {
  const held = books.lots.filter(
    (lot) => lot.unit === unit && (holder ? lot.shares.has(holder) : lot.shares.size > 0),
  );
  return String((dice.chance(95) && dice.any(held)?.id) || dice.between(1, books.made.lot + 1));
}

/** Now and then an order gets a condition that it may not have. */
function withLotChoice(dice: Dice, books: Books, member: number, order: NewOrder): NewOrder {
  const [unit = ''] = order.symbol.split('/');
  if (!dice.chance(PARTS.includes(unit) ? 35 : 1)) return order;
  const minDateCode = dice.pick(['2401', '24+', '2402', '2412', '25+']);
  if (order.direction === 'SELL') {
    return { ...order, lotId: someLot(dice, books, unit, member), ...(dice.chance(5) && { minDateCode }) };
  }
  const lotId = someLot(dice, books, unit);
  const isImmediate = order.type === 'LIMIT_PRICE' && dice.chance(90);
  return {
    ...order,
    ...dice.pick([{ minDateCode }, { minDateCode }, { lotId }, { lotId, minDateCode }]),
    ...(isImmediate && { timeInForce: dice.pick(['IOC', 'IOC', 'FOK']), price: dice.cents(100, 107) }),
  };
}

/** Priced above the bids, so that purchases find something on offer. */
function restingAsk(dice: Dice, books: Books, member: number): NewOrder | undefined {
  const free = PARTS.flatMap((unit) => books.free(member, unit)).filter(({ quantity }) => quantity >= 20n);
  const unit = dice.any(free)?.lot.unit;
  if (!unit) return undefined;
  const terms = { price: dice.cents(104, 108), amount: dice.pick(['10', '20']) };
  return { symbol: `${unit}/CNY`, direction: 'SELL', type: 'LIMIT_PRICE', timeInForce: 'GTC', ...terms };
}

export const tradingMoves: Moves = {
  saveAsset: [
    1,
    (dice) => ({
      ...dice.pick(ASSETS.filter(({ kind }) => kind !== 'PART')),
      minDeposit: dice.cents(0, 1000),
      autoWithdrawBelow: dice.cents(0, 4000),
    }),
  ],
  importCandles: [
    2,
    (dice, books) => {
      const { symbol, quote, lastPrice } = anyMarket(dice, books);
      const price = String(dice.chance(70) && lastPrice ? lastPrice : books.read(dice.cents(90, 110), quote));
      const time = books.now + dice.between(-90_000, 10_000);
      const candle = { time, open: price, high: price, low: price, close: price, volume: '0', trades: 0 };
      return { symbol, candles: [candle] };
    },
  ],
  createMarket: [
    1,
    (dice) => dice.pick([...MARKETS, { ...MARKETS[0], base: 'USDT' } as (typeof MARKETS)[0]]),
  ],
  updateMarket: [
    4,
    (dice, books) => {
      const { symbol, base } = anyMarket(dice, books);
      const amountStep =
        COINS.includes(base) && dice.chance(20) ? dice.pick(['0.01', '0.01', '0.02']) : undefined;
      const rate = () => dice.pick(['0', '0.001', '0.00333333']);
      return { symbol, amountStep, makerFee: rate(), takerFee: rate(), halted: dice.chance(8) };
    },
  ],
  changeAccountStatus: [
    5,
    (dice) => ({
      memberId: dice.member(),
      verified: dice.chance(96),
      suspended: dice.chance(6),
      ...(dice.chance(20) && { securityChanged: true }),
    }),
  ],
  cancelSuspendedOrders: [1, (dice) => ({ memberId: dice.member() })],
  spendIdempotencyKey: [1, () => ({})],
  grantFunds: [
    3,
    (dice) => ({ memberId: dice.member(), unit: dice.pick(MONEY), amount: dice.cents(1, 5000) }),
  ],
  placeOrder: [
    90,
    (dice, books) => {
      const memberId = dice.member();
      const market = anyMarket(dice, books);
      const ask = dice.chance(20) ? restingAsk(dice, books, memberId) : undefined;
      return {
        memberId,
        order: ask ?? withLotChoice(dice, books, memberId, withStop(dice, market, anyOrder(dice, market))),
      };
    },
  ],
  cancelOrder: [
    8,
    (dice, books) => {
      const order = dice.any(books.orders);
      return order && { memberId: dice.mostly(order.member), orderId: order.id };
    },
  ],
  amendOrder: [
    5,
    (dice, books) => {
      const order = dice.any(books.orders);
      if (!order) return undefined;
      const { base, quote, step } = order.market;
      const inQuote = order.stop?.asked.amountIn === 'QUOTE';
      const left = (order.left * BigInt(dice.between(1, 11))) / 10n;
      const amount = order.traded + left - (inQuote ? 0n : left % step);
      const text = formatUnits(amount, books.asset(inQuote ? quote : base).decimals);
      return amount > 0n
        ? { memberId: dice.mostly(order.member), orderId: order.id, amount: text }
        : undefined;
    },
  ],
  replaceOrder: [
    8,
    (dice, books) => {
      const old = dice.any(books.orders);
      if (!old) return undefined;
      const market = dice.chance(95) ? old.market : anyMarket(dice, books);
      const plain = anyOrder(dice, market, old.buys === dice.chance(75) ? 'BUY' : 'SELL');
      return {
        memberId: dice.mostly(old.member),
        orderId: old.id,
        tradedAmount: dice.chance(30) ? '0' : undefined,
        order: withLotChoice(dice, books, old.member, withStop(dice, market, plain)),
      };
    },
  ],
  runStops: [
    8,
    (dice, books) => {
      const cascading = [...books.markets.values()].filter(({ isCascading }) => isCascading);
      return { symbol: (dice.any(cascading) ?? anyMarket(dice, books)).symbol };
    },
  ],
  cancelAllOrders: [
    1,
    (dice, books) => ({
      memberId: dice.member(),
      symbol: dice.chance(70) ? anyMarket(dice, books).symbol : undefined,
    }),
  ],
};
