import type { DecisionKind, Units } from '@partbook/contracts';

/** What a command would move. The unit of pieces is null, and a rule moves nothing. */
export interface Sum {
  unit: string | null;
  amount: Units;
}

/** A second operator's consent to one request. */
export interface Approval {
  requestId: number;
  approver: string;
  /** What they were shown, with the amount in smallest units. */
  unit: string | null;
  amount: string;
}

/** The operator behind a command. Members, chains and a sandbox's controls send commands without one. */
export interface Actor {
  operator: string;
  approval?: Approval;
}

/** prisma/models/operators.prisma explains the fields. */
export interface DecisionRecord extends Sum {
  id: number;
  kind: DecisionKind;
  subject: string;
  operator: string;
  approver: string | null;
  requestId: number | null;
  threshold: Units | null;
  time: number;
}
