import type { MarketRecord } from '../../../core/listings/records';
import type { Queries } from '../../../platform/database/database';
import { holderKey, type Tally } from '../../shared/tally';

/** What the audit's checks share. Figures in its reports count an asset's smallest unit. */
export interface AuditContext {
  /** One snapshot of the database. */
  queries: Queries;
  /** The site's. */
  currency: string;
  markets: Map<string, MarketRecord>;
  /** The units of the assets that are parts. */
  parts: Set<string>;
  /** What open items keep frozen, by `holderKey`. Each kind of item adds its own. */
  holds: Tally;
  /** What the ledger must have moved, by `movementKey`. Each kind of record adds its own. */
  movements: Tally;
  report: (problem: string) => void;
}

export function movementKey(kind: string, unit: string): string {
  return `${kind} transfers of ${unit}`;
}

export function shareKey(memberId: number, lotId: number): string {
  return holderKey(memberId, `share of lot ${lotId}`);
}
