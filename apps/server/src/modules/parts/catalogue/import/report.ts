import type { CatalogueField, Message, TableLayout } from '@partbook/contracts';
import type { Mapping } from '../../../../platform/tables/fields';
import type { MergeCounts } from '../merge-parts';

/** How a file was read. */
export interface FileLayout extends TableLayout {
  mapping: Mapping<CatalogueField>;
  warnings: Message[];
}

export interface ImportCounts extends MergeCounts {
  /** Rows, where the others count parts. */
  faulty: number;
}

export interface FaultyRow {
  row: number;
  mpn: string;
  /** The detail at fault, if it is one, and the header of its column. */
  field: string | null;
  column: string | null;
  message: Message;
}

export interface ImportReport {
  counts: ImportCounts;
  /** The first of the rows that were left out. */
  faults: FaultyRow[];
}
