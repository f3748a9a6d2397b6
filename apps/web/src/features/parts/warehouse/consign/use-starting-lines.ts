import { stockListSchema } from '@partbook/contracts';
import { useCallback } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import * as z from 'zod';
import { readJson, writeJson } from '@/shared/browser/storage';
import { useMember } from '@/shared/session/session';
import { BLANK_LINE, isBlank, type DraftLine } from './draft';

const handedOverSchema = stockListSchema.pick({ lines: true });

const keptSchema = z.object({
  /** The history entry that the lines were typed in. */
  visit: z.string(),
  lines: z.array(
    stockListSchema.shape.lines.element
      .omit({ row: true, sheet: true })
      .partial({ packaging: true, package: true })
      .extend({ price: z.string().nullish() }),
  ),
});

interface StartingLines {
  read: () => DraftLine[];
  /** Keeps unsent lines in this tab, for a reload or a return to the form. */
  keep: (lines: DraftLine[]) => void;
  /** Once they are consigned, neither the next form nor a reload may start with them again. */
  forget: () => void;
}

/** What the form starts with: a checked list's lines or a link's part, if they are new, or else the unsent lines. */
export function useStartingLines(): StartingLines {
  const { state, key, search } = useLocation();
  const visit = key + search;
  const storageKey = `CONSIGNMENT_LINES:${useMember()?.id}`;
  const [params, setParams] = useSearchParams();
  const named = { mpn: params.get('mpn') ?? '', manufacturer: params.get('manufacturer') ?? '' };

  function read(): DraftLine[] {
    const given = handedOverSchema.safeParse(state).data?.lines ?? [{ ...BLANK_LINE, ...named }];
    const kept = keptSchema.safeParse(readJson(storageKey, 'sessionStorage')).data;
    return kept && (kept.visit === visit || given.every(isBlank)) ? kept.lines : given;
  }

  const keep = useCallback(
    (lines: DraftLine[]) =>
      writeJson(storageKey, lines.every(isBlank) ? null : { visit, lines }, 'sessionStorage'),
    [storageKey, visit],
  );

  return {
    read,
    keep,
    // The other parameters stay, since one of them opens this form on the deposit page.
    forget: () =>
      setParams(
        [...params].filter(([name]) => !(name in named)),
        { replace: true },
      ),
  };
}
