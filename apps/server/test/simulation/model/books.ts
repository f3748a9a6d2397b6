// The model is the rules written for obviousness, and shares no code with the core. It keeps only what members
// own and their open items, and works out every hold and balance from those whenever it is asked.
import type { Command, CommandInput, CommandType } from '../../../src/core/commands';
import type {
  Market,
  Order,
  Deposit,
  Withdrawal,
  Line,
  Lot,
  InspectedLine,
  Loss,
  Pieces,
  Shipment,
  Claim,
  Purchase,
  Decision,
  Asset,
} from './records';

/** Each carries out a command, or returns false and changes nothing. */
export type Rules = { [Type in CommandType]?: (books: Books, input: CommandInput<Type>) => boolean };

export const DAY = 86_400_000;
export const RATE_DECIMALS = 8;

export const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
export const least = (one: bigint, other: bigint) => (one < other ? one : other);
export const feeOn = (turnover: bigint, rate: bigint) => (turnover * rate) / 10n ** BigInt(RATE_DECIMALS);

export function units(text: string, decimals: number) {
  const [whole = '', fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(decimals, '0'));
}

export function remove<Item>(items: Item[], item: Item) {
  items.splice(items.indexOf(item), 1);
  return true;
}

/** Sums by member and unit. */
class Sums {
  private readonly sums = new Map<string, bigint>();

  of(member: number, unit: string) {
    return this.sums.get(`${member} ${unit}`) ?? 0n;
  }

  add(member: number, unit: string, amount: bigint) {
    this.sums.set(`${member} ${unit}`, this.of(member, unit) + amount);
  }
}

export class Books {
  now = 0;
  payoutsPaused = false;
  lastTurn = 0;
  /** Those that the command in hand has begun. */
  newCascades: Market[] = [];
  /** For the simulation's counts: the rare things that the rules have met. */
  readonly met: string[] = [];
  approval: CommandInput<'setApprovalPolicy'> = { enabled: false, thresholds: {} };
  /** Who sent the command in hand. */
  actor: Command['actor'];
  readonly decisions: Decision[] = [];
  /** The sum of the last command that was refused for want of approval. */
  heldSum: { unit: string | null; amount: bigint } | null = null;
  calendar: { timezone: string; day: number } | null = null;
  readonly assets = new Map<string, Asset>();
  readonly confirmations = new Map<string, { credit: number; final: number }>();
  readonly markets = new Map<string, Market>();
  readonly members = new Map<number, { verified: boolean; suspended: boolean; securityChanged: number }>();
  /** Of money. Pieces are owned as shares of lots. */
  readonly owned = new Sums();
  readonly debts = new Sums();
  readonly arrears = new Sums();
  readonly fees = new Map<string, bigint>();
  readonly deposits: Deposit[] = [];
  readonly claims: Claim[] = [];
  readonly sent: (Shipment & { sentTime: number })[] = [];
  readonly lots: Lot[] = [];
  readonly inspectedLines: InspectedLine[] = [];
  losses: Loss[] = [];
  readonly purchases: Purchase[] = [];
  /** Every lot of every trade in a part, in the order of the trades. */
  readonly fills: (Pieces & { trade: number; buyer: number; seller: number; price: bigint })[] = [];
  /** Withdrawals and shipments that were paid or sent. The unit of a shipment is "pieces". */
  readonly paidOut: { member: number; unit: string; amount: bigint; time: number; txid?: string }[] = [];
  // Of these five it keeps only the open ones, oldest first.
  orders: Order[] = [];
  lines: Line[] = [];
  shipments: Shipment[] = [];
  outgoingTransactions: CommandInput<'storeTransaction'>[] = [];
  readonly withdrawals: Withdrawal[] = [];
  /** How many rows of each kind have ever been made. */
  readonly made = {
    order: 0,
    trade: 0,
    deposit: 0,
    withdrawal: 0,
    outgoingTransaction: 0,
    adjustment: 0,
    consignment: 0,
    consignmentLine: 0,
    lot: 0,
    claim: 0,
    shipment: 0,
    purchase: 0,
    purchaseLine: 0,
    offerSlice: 0,
    correction: 0,
    stockTake: 0,
  };

  asset(unit: string) {
    return this.assets.get(unit) as Asset;
  }

  originOf(lotId: number) {
    return this.lots.find(({ id }) => id === lotId)?.origin;
  }

  read(text: string, unit: string) {
    return units(text, this.asset(unit).decimals);
  }

  turnover({ base }: Market, price: bigint, amount: bigint) {
    return (price * amount) / 10n ** BigInt(this.asset(base).decimals);
  }

  charge(member: number, unit: string, fee: bigint) {
    this.owned.add(member, unit, -fee);
    this.fees.set(unit, (this.fees.get(unit) ?? 0n) + fee);
  }

  isAccountActive(member: number) {
    const accountStatus = this.members.get(member);
    return accountStatus !== undefined && accountStatus.verified && !accountStatus.suspended;
  }

  owes(sums: Sums, member: number) {
    return [...this.assets.keys()].some((unit) => sums.of(member, unit) > 0n);
  }

  mayAct(member: number) {
    return this.isAccountActive(member) && !this.owes(this.debts, member);
  }

  needsReview(member: number, createdTime: number) {
    const latestChange = Math.max(createdTime, this.members.get(member)?.securityChanged ?? 0);
    const isUnconfirmed = (deposit: Deposit) => deposit.member === member && deposit.status === 'CREDITED';
    return this.now - latestChange < DAY || this.deposits.some(isUnconfirmed);
  }

  /** What a member has asked to take out in the last 24 hours, less what has failed. */
  takenOutToday(member: number, unit: string) {
    const shipments = this.shipments.map((shipment) => ({
      ...shipment,
      unit: 'pieces',
      amount: piecesOf(shipment),
    }));
    const outflows = [...this.paidOut, ...this.withdrawals, ...shipments];
    const recent = outflows.filter(
      (other) => other.member === member && other.unit === unit && this.now - other.time < DAY,
    );
    return sum(recent.map(({ amount }) => amount));
  }

  isBelowMinimum(member: number, unit: string, amount: bigint) {
    return amount < this.asset(unit).minDeposit && this.debts.of(member, unit) === 0n;
  }

  ordersPayingWith(member: number, unit: string) {
    return this.orders.filter(
      (order) => order.member === member && (order.buys ? order.market.quote : order.market.base) === unit,
    );
  }

  reserved(member: number, lot: Lot) {
    const items = this.shipments
      .filter((shipment) => shipment.member === member)
      .flatMap(({ items }) => items);
    return sum(items.filter((item) => item.lot === lot).map(({ quantity }) => quantity));
  }

  offered(member: number, lot: Lot) {
    return piecesIn(
      this.orders.filter((order) => order.member === member && !order.stop),
      lot,
    );
  }

  bound(member: number, lot: Lot) {
    return piecesIn(
      this.orders.filter((order) => order.member === member && order.stop),
      lot,
    );
  }

  frozen(member: number, unit: string) {
    const forOrders = this.ordersPayingWith(member, unit).map((order) => {
      if (!order.buys) return order.left;
      if (order.stop?.asked.amountIn === 'QUOTE') return withHigherFee(order.left, order);
      return withHigherFee(this.turnover(order.market, order.price, order.left), order);
    });
    const forWithdrawals = this.withdrawals
      .filter((withdrawal) => withdrawal.member === member && withdrawal.unit === unit)
      .map(({ amount }) => amount);
    const forShipments = this.shipments
      .filter((shipment) => shipment.member === member)
      .flatMap(({ fee, items }) =>
        unit === 'CNY' ? [fee] : items.filter(({ lot }) => lot.unit === unit).map(({ quantity }) => quantity),
      );
    return sum([...forOrders, ...forWithdrawals, ...forShipments]);
  }

  available(member: number, unit: string) {
    return this.owned.of(member, unit) + this.pieces(member, unit, 'AVAILABLE') - this.frozen(member, unit);
  }

  toReleased(member: number, unit: string) {
    const uninspected = this.lines.filter((line) => line.member === member && line.unit === unit);
    return this.pieces(member, unit, 'QUARANTINED') + sum(uninspected.map(({ counted }) => counted));
  }

  unconfirmed(member: number, unit: string) {
    const credited = this.deposits.filter(
      (deposit) => deposit.member === member && deposit.unit === unit && deposit.status === 'CREDITED',
    );
    return sum(credited.map(({ amount }) => amount));
  }

  /** The pieces that no shipment, ask, stop or quarantine holds, oldest first. With a `lotId`, only that lot's. */
  free(member: number, unit: string, lotId?: string | null): Pieces[] {
    return this.lots
      .filter((lot) => lot.unit === unit && lot.status === 'AVAILABLE' && lot.shares.has(member))
      .filter((lot) => !lotId || lot.id === Number(lotId))
      .sort(
        (one, other) => ageOf(one.dateCode) - ageOf(other.dateCode) || one.receivedTime - other.receivedTime,
      )
      .map((lot) => ({
        lot,
        quantity:
          (lot.shares.get(member) ?? 0n) -
          this.reserved(member, lot) -
          this.offered(member, lot) -
          this.bound(member, lot),
      }));
  }

  /** Whether a request may name this lot. One that has left the warehouse is of every part, and has no pieces. */
  mayName(lotId: string, unit: string) {
    const lot = this.lots.find(({ id }) => id === Number(lotId));
    return (
      lot !== undefined && (lot.unit === unit || (lot.shares.size === 0 && lot.status !== 'QUARANTINED'))
    );
  }

  private pieces(member: number, unit: string, status: Lot['status']) {
    const lots = this.lots.filter((lot) => lot.unit === unit && lot.status === status);
    return sum(lots.map(({ shares }) => shares.get(member) ?? 0n));
  }
}

export const countOf = (items: Pieces[]) => sum(items.map(({ quantity }) => quantity));
const piecesIn = (orders: Order[], lot: Lot) =>
  countOf(orders.flatMap(({ items }) => items).filter((item) => item.lot === lot));
export const piecesOf = ({ items }: Shipment) => countOf(items);

/** Date codes here are 2412, a bare year such as 24+, or unknown, which is the oldest of all. */
export const ageOf = (dateCode: string) => Number(dateCode.replace('+', '00')) || 0;

export function firstOf(items: Pieces[], wanted: bigint) {
  const picked: Pieces[] = [];
  for (const { lot, ...item } of items) {
    const quantity = least(wanted - countOf(picked), item.quantity);
    if (quantity > 0n) picked.push({ lot, quantity });
  }
  return picked;
}

export function without(items: Pieces[], taken: Pieces[]) {
  return items
    .map(({ lot, quantity }) => ({
      lot,
      quantity: quantity - countOf(taken.filter((item) => item.lot === lot)),
    }))
    .filter(({ quantity }) => quantity > 0n);
}

export function withHigherFee(
  turnover: bigint,
  { makerRate, takerRate }: Pick<Order, 'makerRate' | 'takerRate'>,
) {
  return turnover + feeOn(turnover, makerRate > takerRate ? makerRate : takerRate);
}

export function addShare({ shares }: Lot, member: number, quantity: bigint) {
  const total = (shares.get(member) ?? 0n) + quantity;
  if (total === 0n) shares.delete(member);
  else shares.set(member, total);
}
