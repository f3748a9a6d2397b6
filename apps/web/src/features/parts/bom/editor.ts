import type { Draft } from '../drafts/draft';
import type { Row } from './use-quote';

/** What a table needs to change its quote. A read-only one has none. */
export interface Editor {
  draft: Draft;
  /** Whether the rows are those of an earlier state of the draft. */
  isStale: boolean;
  /** The pieces that its latest purchase bought, by part. */
  bought: ReadonlyMap<string, bigint>;
  onEdit: (row: Row) => void;
  /** Opens the choice of another part. */
  onChoose: (row: Row) => void;
}
