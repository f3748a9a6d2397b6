import { pieceCountSchema } from '@partbook/contracts';
import { useState } from 'react';
import type { Outputs } from '../api/trpc';
import { parseDecimalInput } from '../components/form-values';
import { useUnsavedWork } from '../components/unsaved-work';

export type ShelvedLot = Outputs['corrections']['stockTakes']['bin'][number];

interface Entry {
  typed: string;
  /** What the records said when it was typed. */
  expected: string;
}

export interface Counts {
  typedFor: (lot: ShelvedLot) => string;
  /** Null unless a whole number was typed, and the lot has not changed since. */
  countOf: (lot: ShelvedLot) => string | null;
  set: (counted: [ShelvedLot, string][]) => void;
  finish: () => void;
}

/** The counts of a stock-take that is not recorded yet. */
export function useCounts(): Counts {
  const [entries, setEntries] = useState<Record<string, Entry>>({});
  const setUnsaved = useUnsavedWork();
  return {
    typedFor: ({ lotId }) => entries[lotId]?.typed ?? '',
    countOf({ lotId, expected }) {
      const entry = entries[lotId];
      const pieces =
        entry?.expected === expected && pieceCountSchema.safeParse(parseDecimalInput(entry.typed)).data;
      return pieces ? String(BigInt(pieces)) : null;
    },
    set(counted) {
      const added = counted.map(([{ lotId, expected }, typed]): [string, Entry] => [
        lotId,
        { typed, expected },
      ]);
      setEntries((before) => ({ ...before, ...Object.fromEntries(added) }));
      setUnsaved(true);
    },
    finish: () => setUnsaved(false),
  };
}
