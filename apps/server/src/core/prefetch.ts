import type { ApprovalPolicy, Units } from '@partbook/contracts';
import type { DecisionRecord } from './approvals/records';
import type { ClaimRecord } from './inventory/claim-records';
import type { CorrectionShareRecord } from './inventory/correction-records';
import type { LineRecord } from './inventory/records';
import { invariant, type Outcome } from './outcome';
import type { CommandContext } from './state';

/** Rows of the history that a command reads. Memory keeps only open items, so the writer fetches these first. */
export interface RowsNeeded {
  /** The owner of this order, open or not. */
  orderId?: number;
  /** This market's latest candle of each resolution, however old. */
  latestCandlesOf?: string;
  depositId?: number;
  /** Every deposit with this transaction number. */
  depositTxid?: string;
  /** The deposits that this member has announced and that await an operator. */
  announcedDepositsOf?: number;
  /** This lot, even if all its pieces have left. */
  lotId?: number;
  /** These lots likewise, with the open losses in their families. */
  correctedLots?: number[];
  /** The open losses of this correction. */
  lossesOf?: number;
  /** This consigned line, open or not. */
  lineId?: number;
  /** The open and refunded claims on this lot's family. */
  claimsOnLot?: number;
  /** This claim, and `claimsOnLot` for its lot. */
  claimId?: number;
  /** The withdrawals that were paid with this transaction number. */
  payoutTxid?: string;
  /** What this member has asked to take out in the last 24 hours. */
  recentWithdrawalsOf?: number;
  recentShipmentsOf?: number;
}

/** A withdrawal, or all the pieces of a shipment, that has not failed. */
export interface Outflow {
  memberId: number;
  /** Null for pieces. */
  unit: string | null;
  amount: Units;
  time: number;
}

/** What was fetched for the batch in hand, with what its commands have added. Deposits and lots are with their kind. */
export interface PrefetchedRows {
  /** By order id. */
  orderOwners: Map<number, number>;
  payouts: { unit: string; txidKey: string | null }[];
  /** By id. */
  recentWithdrawals: Map<number, Outflow>;
  recentShipments: Map<number, Outflow>;
  claims: Map<number, ClaimRecord>;
  lines: Map<number, LineRecord>;
  /** By lot id, for the lots of `claims`: the first of its family. */
  lotOrigins: Map<number, number>;
  /** By `lossKey`. */
  losses: Map<string, CorrectionShareRecord>;
  /** These two are fetched for every command that has an actor. */
  approvalPolicy: ApprovalPolicy;
  decisions: Map<number, DecisionRecord>;
}

export function nothingPrefetched(): PrefetchedRows {
  return {
    orderOwners: new Map(),
    payouts: [],
    recentWithdrawals: new Map(),
    recentShipments: new Map(),
    claims: new Map(),
    lines: new Map(),
    lotOrigins: new Map(),
    losses: new Map(),
    approvalPolicy: { enabled: false, thresholds: {} },
    decisions: new Map(),
  };
}

type Handler<Input, Value> = (context: CommandContext, input: Input) => Outcome<Value>;

export type PrefetchingHandler<Input, Value> = Handler<Input, Value> & {
  rowsNeeded: (input: Input) => RowsNeeded;
};

/** Declares the rows that a command reads. */
export function withPrefetch<Input, Value>(
  handler: Handler<Input, Value>,
  rowsNeeded: (input: NoInfer<Input>) => RowsNeeded,
): PrefetchingHandler<Input, Value> {
  return Object.assign((context: CommandContext, input: Input) => handler(context, input), { rowsNeeded });
}

/** Guards every read of such a row. One that was never fetched would pass for one that does not exist. */
export function assertPrefetched<Kind extends keyof RowsNeeded>(
  { rowsNeeded }: CommandContext,
  kind: Kind,
  key: NonNullable<RowsNeeded[Kind]>,
): void {
  invariant(rowsNeeded[kind] === key, `a command declares the ${kind} that it reads`);
}
