import type { StockRow } from '@partbook/contracts';
import { useEffect, useState } from 'react';
import * as z from 'zod';
import { readJson, writeJson } from '@/shared/browser/storage';
import { useMember } from '@/shared/session/session';
import { differs, type Edits } from './edits';

const editsSchema = z.record(z.string(), z.object({ price: z.string(), quantity: z.string() }));

interface EditStore {
  edits: Edits;
  add: (more: Edits) => void;
  drop: (lotIds: string[]) => void;
}

/** What has been typed and not yet applied. It lasts through a reload, in this tab alone. */
export function useEdits(rows: StockRow[]): EditStore {
  const key = `STOCK_EDITS:${useMember()?.id}`;
  const [edits, setEdits] = useState(() => {
    const stored = editsSchema.safeParse(readJson(key, 'sessionStorage')).data ?? {};
    const pending = rows.flatMap((row) => {
      const edit = stored[row.lotId];
      return edit && differs(row, edit) ? [[row.lotId, edit] as const] : [];
    });
    return Object.fromEntries(pending);
  });
  useEffect(() => writeJson(key, edits, 'sessionStorage'), [key, edits]);

  return {
    edits,
    add: (more) => setEdits((before) => ({ ...before, ...more })),
    drop(lotIds) {
      const dropped = new Set(lotIds);
      setEdits((before) =>
        Object.fromEntries(Object.entries(before).filter(([lotId]) => !dropped.has(lotId))),
      );
    },
  };
}
