// The trading rules, written for obviousness and sharing no code with the core. Amounts are whole pieces, and
// prices and money are in the quote asset's smallest unit.
import { describe, type Choice, type NaiveLots, type Piece } from './naive-lots';

export interface Request extends Choice {
  member: number;
  direction: 'BUY' | 'SELL';
  price: bigint | null;
  amount: bigint;
  inQuote: boolean;
  timeInForce: 'GTC' | 'IOC' | 'FOK' | 'POST_ONLY';
  stop?: { price: bigint; takesProfit: boolean };
}

interface Order extends Request {
  id: number;
  traded: bigint;
  turnover: bigint;
  fee: bigint;
  end: string;
}

type Resting = Order & { price: bigint };
type Stop = Order & Required<Pick<Request, 'stop'>>;

/** What a command touched. The first order is the one that it is about. */
export class Effects {
  readonly orders = new Set<Order>();
  readonly trades: string[] = [];
  readonly levels: Resting[] = [];
  readonly wallets: (readonly [member: number, unit: 'B' | 'Q'])[] = [];
}

export const RULES = { makerPerMille: 1n, takerPerMille: 3n, bandPercent: 1n, maxOpenOrders: 25 };

const withFee = (turnover: bigint) => turnover + (turnover * RULES.takerPerMille) / 1000n;
const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
const left = (order: Order) => order.amount - order.traded;

const paidUnit = ({ direction }: Request) => (direction === 'BUY' ? 'Q' : 'B');
const mayRest = ({ timeInForce }: Request) => ['GTC', 'POST_ONLY'].includes(timeInForce);
const waitsForFall = ({ direction, stop }: Request) => (direction === 'BUY') === stop?.takesProfit;

/** How far a price is past a stop's. It is negative while the stop is still ahead. */
const overshoot = (request: Request, price: bigint) =>
  ((request.stop?.price ?? 0n) - price) * (waitsForFall(request) ? 1n : -1n);

/** The most that a stop-market buy by quantity pays. */
function capOf({ stop, price, direction, inQuote }: Request) {
  if (!stop || price !== null || direction === 'SELL' || inQuote) return null;
  return stop.price + (stop.price * RULES.bandPercent) / 100n;
}

function holdOf(request: Request, amount: bigint) {
  if (request.direction === 'SELL') return amount;
  return withFee(request.inQuote ? amount : amount * (request.price ?? capOf(request) ?? 0n));
}

export class NaiveExchange {
  /** In the order that they came to rest. */
  resting: Resting[] = [];
  stops: Stop[] = [];
  lastPrice: bigint | null = null;
  /** How the stops that have run ended, or came to rest. */
  readonly stopEndings = new Set<string>();
  private readonly triggered: Stop[] = [];
  private lastId = 0;
  private readonly owned = new Map<string, bigint>();

  /** With lots, the base asset is a part. */
  constructor(
    private readonly step = 1n,
    private readonly lots?: NaiveLots,
  ) {}

  credit(member: number, unit: 'B' | 'Q', amount: bigint) {
    this.owned.set(`${member}${unit}`, (this.owned.get(`${member}${unit}`) ?? 0n) + amount);
  }

  balance(member: number, unit: 'B' | 'Q') {
    const orders = this.openOrders(member).filter((order) => paidUnit(order) === unit);
    const frozen = sum(orders.map((order) => holdOf(order, left(order))));
    return { available: (this.owned.get(`${member}${unit}`) ?? 0n) - frozen, frozen };
  }

  totalAt(direction: string, price: bigint) {
    return sum(
      this.resting.filter((order) => order.direction === direction && order.price === price).map(left),
    );
  }

  openOrders(member: number): Order[] {
    return [...this.resting, ...this.stops].filter((order) => order.member === member);
  }

  cancel(member: number, id: number, reason = 'REQUESTED') {
    const order = this.openOrders(member).find((candidate) => candidate.id === id);
    if (!order) return 'NOT_FOUND';
    const effects = this.touch(order);
    order.end = reason;
    this.release(this.lots?.offered(id));
    this.resting = this.resting.filter((other) => other !== order);
    this.stops = this.stops.filter((other) => other !== order);
    return effects;
  }

  amend(member: number, id: number, amount: bigint) {
    const order = this.openOrders(member).find((candidate) => candidate.id === id);
    if (!order) return 'NOT_FOUND';
    if (amount >= order.amount || amount <= order.traded) return 'OUT_OF_LIMITS';
    if (!order.inQuote && (amount - order.traded) % this.step !== 0n) return 'OUT_OF_LIMITS';
    order.amount = amount;
    this.release(this.lots?.offered(id).slice(Number(left(order))));
    return this.touch(order);
  }

  /** Cancels and places, and puts everything back if the new order is refused. */
  replace(id: number, request: Request) {
    const { resting, stops } = this;
    const pieces = this.lots?.offered(id) ?? [];
    const effects = this.cancel(request.member, id, 'REPLACED');
    if (typeof effects === 'string') return effects;
    const result = this.place(request, effects);
    if (typeof result !== 'string') return result;
    Object.assign(this, { resting, stops });
    for (const order of effects.orders) order.end = 'TRADING';
    for (const piece of pieces) piece.ask = id;
    return result;
  }

  place(request: Request, effects = new Effects()) {
    const refusal = this.refusalOf(request);
    if (refusal) return refusal;
    const order = { ...request, id: (this.lastId += 1), traded: 0n, turnover: 0n, fee: 0n, end: 'TRADING' };
    const pieces = request.direction === 'SELL' ? (this.lots?.free(request.member, request) ?? []) : [];
    if (request.stop) {
      this.stops.push(order as Stop);
      for (const piece of pieces.slice(0, Number(order.amount))) piece.ask = order.id;
      return this.touch(order, effects);
    }

    this.execute(order, pieces, effects);
    for (let stop = this.triggered.shift(); stop; stop = this.triggered.shift()) {
      const bound = this.lots?.offered(stop.id) ?? [];
      this.release(bound);
      this.touch(stop, effects);
      this.execute(stop, bound, effects);
      this.stopEndings.add(stop.end);
    }
    return effects;
  }

  private refusalOf(request: Request) {
    const { member, direction, price, amount, inQuote, timeInForce } = request;
    const hasConditions = direction === 'BUY' && (request.lotId ?? request.minWeek) !== undefined;
    if (hasConditions && mayRest(request)) return 'VALIDATION';
    if (request.stop && this.lastPrice !== null && overshoot(request, this.lastPrice) >= 0n)
      return 'WOULD_TRIGGER';
    const { fills, stop } = request.stop ? { fills: [], stop: 'UNFILLED' } : this.match(request);
    const filled = sum(fills.map((fill) => fill.amount));

    let needed = holdOf(request, amount);
    if (direction === 'SELL' && inQuote) needed = filled;
    if (direction === 'BUY' && price === null && !inQuote && !request.stop) {
      needed = withFee(sum(fills.map((fill) => fill.amount * fill.maker.price)));
    }
    if (this.balance(member, paidUnit(request)).available < needed) return 'INSUFFICIENT_FUNDS';
    if (this.lots && direction === 'SELL' && this.lots.free(member, request).length < needed)
      return 'INSUFFICIENT_FUNDS';
    if (timeInForce === 'POST_ONLY' && (stop !== 'UNFILLED' || filled > 0n)) return 'WOULD_CROSS';
    const staysOpen = request.stop || (stop === 'UNFILLED' && mayRest(request));
    return staysOpen && this.openOrders(member).length >= RULES.maxOpenOrders ? 'OUT_OF_LIMITS' : null;
  }

  /** `pieces` are those that a sell may sell, oldest first. */
  private execute(order: Order, pieces: Piece[], effects: Effects) {
    const { member, direction } = order;
    const { fills, stop } = this.match(order);
    effects.orders.add(order);
    for (const { maker, amount } of order.timeInForce === 'FOK' && stop !== 'COMPLETED' ? [] : fills) {
      const makerFee = this.fill(maker, amount, maker.price, RULES.makerPerMille);
      const takerFee = this.fill(order, amount, maker.price, RULES.takerPerMille);
      if (left(maker) === 0n) maker.end = 'COMPLETED';
      const forSale = direction === 'SELL' ? pieces : (this.lots?.offered(maker.id, order) ?? []);
      const sold = forSale.splice(0, Number(amount));
      const buyer = direction === 'BUY' ? member : maker.member;
      for (const piece of sold) Object.assign(piece, { member: buyer, ask: null });
      effects.trades.push(
        `${maker.id}x${order.id} ${amount}@${maker.price} fees ${makerFee} ${takerFee}${describe(sold)}`,
      );
      this.touch(maker, effects);
      for (const party of [member, maker.member]) effects.wallets.push([party, 'B'], [party, 'Q']);
      this.trigger(maker.price);
    }
    this.resting = this.resting.filter((other) => other.end === 'TRADING');

    if (stop !== 'UNFILLED' || !mayRest(order)) {
      order.end = stop === 'COMPLETED' && fills.length === 0 ? 'UNFILLED' : stop;
      return;
    }
    this.resting.push(order as Resting);
    for (const piece of pieces.slice(0, Number(left(order)))) piece.ask = order.id;
    this.touch(order, effects);
  }

  /** The stops that a moving price would have met first run first, and then the oldest. */
  private trigger(price: bigint) {
    this.lastPrice = price;
    const reached = this.stops.filter((stop) => overshoot(stop, price) >= 0n);
    this.stops = this.stops.filter((stop) => !reached.includes(stop));
    reached.sort(
      (one, other) =>
        Number(waitsForFall(other)) - Number(waitsForFall(one)) ||
        Number(overshoot(other, price) - overshoot(one, price)),
    );
    this.triggered.push(...reached);
  }

  private touch(order: Order, effects = new Effects()) {
    effects.orders.add(order);
    effects.wallets.push([order.member, paidUnit(order)]);
    if (this.resting.includes(order as Resting)) effects.levels.push(order as Resting);
    return effects;
  }

  private release(pieces: Piece[] = []) {
    for (const piece of pieces) piece.ask = null;
  }

  /** How much of a maker a request may take. */
  private eligible(maker: Resting, request: Request) {
    if (!this.lots || maker.direction === 'BUY') return left(maker);
    return this.inSteps(BigInt(this.lots.offered(maker.id, request).length));
  }

  private inSteps(amount: bigint) {
    return amount - (amount % this.step);
  }

  private match(request: Request) {
    const { member, direction, price, amount, inQuote } = request;
    const sign = direction === 'BUY' ? 1n : -1n;
    const queue = this.resting
      .filter((order) => order.direction !== direction)
      .sort((one, other) => Number(sign * (one.price - other.price)));
    const best = queue.find((maker) => this.eligible(maker, request) > 0n)?.price;
    if (best === undefined) return { fills: [], stop: 'UNFILLED' };
    const band = best + sign * ((best * RULES.bandPercent) / 100n);
    const cap = capOf(request) ?? band;
    const limit = price ?? (cap < band ? cap : band);
    const fills: { maker: Resting; amount: bigint }[] = [];
    let budget = amount;
    const wantedAt = (at: bigint) => (inQuote ? this.inSteps(budget / at) : budget);
    const isSatisfied = () => fills.slice(-1).some(({ maker }) => wantedAt(maker.price) === 0n);

    for (const maker of queue) {
      const [wanted, eligible] = [wantedAt(maker.price), this.eligible(maker, request)];
      if (eligible > 0n ? wanted === 0n : isSatisfied()) return { fills, stop: 'COMPLETED' };
      if (sign * (maker.price - limit) > 0n)
        return { fills, stop: price === null ? 'PRICE_BAND' : 'UNFILLED' };
      if (eligible === 0n) continue;
      if (maker.member === member) return { fills, stop: 'SELF_TRADE' };
      if (wanted < eligible) return { fills: [...fills, { maker, amount: wanted }], stop: 'COMPLETED' };
      fills.push({ maker, amount: eligible });
      budget -= inQuote ? eligible * maker.price : eligible;
    }
    return { fills, stop: isSatisfied() ? 'COMPLETED' : 'UNFILLED' };
  }

  private fill(order: Order, amount: bigint, price: bigint, perMille: bigint) {
    const fee = (amount * price * perMille) / 1000n;
    const sign = order.direction === 'BUY' ? 1n : -1n;
    order.traded += amount;
    order.turnover += amount * price;
    order.fee += fee;
    this.credit(order.member, 'B', sign * amount);
    this.credit(order.member, 'Q', -sign * amount * price - fee);
    return fee;
  }
}
