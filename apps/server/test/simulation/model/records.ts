import type { NewOrder } from '@partbook/contracts';
import type { CommandInput } from '../../../src/core/commands';

export interface Market {
  symbol: string;
  base: string;
  quote: string;
  step: bigint;
  makerRate: bigint;
  takerRate: bigint;
  maxOpenOrders: number;
  halted: boolean;
  lastPrice: bigint | null;
  /** Of its latest candle. */
  lastMinute: number;
  /** From the trade that triggers a stop until a step finds none left to run. */
  isCascading: boolean;
}

export interface Stop {
  price: bigint;
  falls: boolean;
  asked: NewOrder;
}

export interface Order {
  id: number;
  member: number;
  market: Market;
  buys: boolean;
  /** For a stop-market, the most that it pays, or else 0. */
  price: bigint;
  left: bigint;
  traded: bigint;
  /** When it came to rest, or when it was triggered. Null for a stop that no trade has reached. */
  turn: number | null;
  /** Until it has run. */
  stop?: Stop;
  /** The pieces that a sell of a part has set aside, oldest first. */
  items: Pieces[];
  makerRate: bigint;
  takerRate: bigint;
}

export interface Deposit {
  id: number;
  member: number;
  unit: string;
  amount: bigint;
  status: 'ANNOUNCED' | 'SEEN' | 'CREDITED' | 'FINAL' | 'REVERSED' | 'IGNORED';
  txid: string | null;
  block: string | null;
}

export interface Withdrawal {
  id: number;
  member: number;
  unit: string;
  amount: bigint;
  fee: bigint;
  approved: boolean;
  signed: boolean;
  time: number;
  operator: string | null;
}

export interface Line {
  id: number;
  consignment: number;
  member: number;
  status: 'PROPOSED' | 'ANNOUNCED' | 'RECEIVED';
  unit: string | null;
  counted: bigint;
  price?: string | null;
  receivedTime: number;
}

export interface Lot {
  id: number;
  /** The inspected lot that its pieces came in with. */
  origin: number;
  consignor: number;
  unit: string;
  dateCode: string;
  bin: string;
  receivedTime: number;
  dailyRate: bigint;
  freeDays: number;
  firstBilledDay: number;
  status: 'AVAILABLE' | 'QUARANTINED' | 'WRITTEN_OFF';
  shares: Map<number, bigint>;
}

export interface InspectedLine {
  id: number;
  unit: string;
  counted: bigint;
  accepted: bigint;
  lot: number | null;
}

/** Pieces that a member has lost, and has neither got back nor been paid for. */
export interface Loss {
  correction: number;
  origin: number;
  member: number;
  pieces: bigint;
}

export interface Pieces {
  lot: Lot;
  quantity: bigint;
}

export interface Shipment {
  id: number;
  member: number;
  fee: bigint;
  items: Pieces[];
  approved: boolean;
  picked: boolean;
  time: number;
  /** The storage of its nights so far, by part, which it pays only if it is held or ends unsent. */
  unbilled: Map<string, bigint>;
}

export interface Claim {
  id: number;
  member: number;
  shipment: number;
  lot: number;
  consignor: number;
  isOpen: boolean;
  /** What it names while it is open, and then what was refunded. */
  pieces: bigint;
  refund: bigint;
  charge: bigint;
}

export interface Purchase extends Pick<CommandInput<'startPurchase'>, 'lines' | 'delivery'> {
  id: number;
  member: number;
  linesDone: number;
  /** What its remaining lines may still cost. */
  budget: bigint | null;
  bought: Pieces[];
  total: bigint;
  shipment: number | null;
}

export interface Decision {
  kind: string;
  unit: string | null;
  amount: bigint;
  operator: string;
  approver: string | null;
  request: number | null;
  time: number;
}

export interface Asset {
  decimals: number;
  kind: string;
  minDeposit: bigint;
  autoWithdrawBelow: bigint;
}
