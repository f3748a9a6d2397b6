import type {
  AmountIn,
  CancelReason,
  Direction,
  OrderStatus,
  OrderType,
  Resolution,
  StopKind,
  TimeInForce,
  Units,
} from '@partbook/contracts';
import type { LotShare } from '../inventory/records';
import type { Price, Rate } from '../money';

export interface OrderRecord {
  readonly id: number;
  readonly memberId: number;
  /** An amendment may change it. */
  clientOrderId: string | null;
  readonly symbol: string;
  readonly direction: Direction;
  readonly type: OrderType;
  readonly timeInForce: TimeInForce;
  readonly price: Price | null;
  /** In the asset that `amountIn` names. It falls when it is amended, or loses one of its lots. */
  amount: Units;
  readonly amountIn: AmountIn;
  /** The lot that a sell is from, or that a buy is only for. */
  readonly lotId: number | null;
  readonly minDateCode: string | null;
  /** Its place in the queue at its price. Null until it comes to rest. */
  sequence: number | null;
  readonly stopPrice: Price | null;
  readonly stopKind: StopKind | null;
  /** The most that a stop-market buy by quantity pays for one unit. */
  readonly priceCap: Price | null;
  /** Only a later trade triggers a stop. */
  readonly afterTradeId: number | null;
  /** When a stop ran. */
  triggeredTime: number | null;
  /** The rates that it was placed under. */
  readonly makerFee: Rate;
  readonly takerFee: Rate;
  tradedAmount: Units;
  turnover: Units;
  fee: Units;
  status: OrderStatus;
  open: boolean;
  cancelReason: CancelReason | null;
  readonly time: number;
  updatedTime: number;
}

/** Whether an open order is a stop that has not run, and so is outside the book. */
export function isWaiting(order: Pick<OrderRecord, 'stopPrice' | 'triggeredTime'>): boolean {
  return order.stopPrice !== null && order.triggeredTime === null;
}

/** A change that an order's last state in a commit does not show. It is published, and not stored. */
export type OrderStep = { orderId: number; afterTradeId: number; time: number } & (
  | { kind: 'TRIGGERED' }
  | { kind: 'AMENDED'; loweredBy: Units; formerClientOrderId: string | null }
);

/** Null when the market has no triggered stop left to run. */
export interface CascadeRecord {
  symbol: string;
  fromTradeId: number | null;
}

export interface TradeRecord {
  readonly id: number;
  readonly symbol: string;
  /** The taker's. */
  readonly direction: Direction;
  readonly price: Price;
  readonly amount: Units;
  readonly turnover: Units;
  readonly makerOrderId: number;
  readonly takerOrderId: number;
  readonly makerId: number;
  readonly takerId: number;
  readonly makerFee: Units;
  readonly takerFee: Units;
  readonly time: number;
  /** Oldest first. They have a table of their own, so a trade that is read from its row alone has none. */
  readonly lots: readonly LotShare[];
}

export const NO_LOTS: readonly LotShare[] = [];

export interface CandleRecord {
  readonly symbol: string;
  readonly resolution: Resolution;
  readonly time: number;
  readonly open: Price;
  high: Price;
  low: Price;
  close: Price;
  /** The market's last price before this period. */
  readonly previousClose: Price | null;
  volume: Units;
  turnover: Units;
  trades: number;
}

export interface MarketHeadRecord {
  symbol: string;
  /** Rises by one with each commit that changes the book. */
  seq: number;
  lastPrice: Price | null;
}
