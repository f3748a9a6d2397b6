import { stockListSchema } from '@partbook/contracts';
import { useLocation, useSearchParams } from 'react-router-dom';
import { BLANK_LINE, type DraftLine } from './draft';

const handedOverSchema = stockListSchema.pick({ lines: true });

interface StartingLines {
  read: () => DraftLine[];
  /** Once they are consigned, neither the next form nor a reload may start with them again. */
  forget: () => void;
}

/** What the form starts with: the lines of a checked list, or else the part that a link names. */
export function useStartingLines(): StartingLines {
  const { state } = useLocation();
  const [params, setParams] = useSearchParams();
  const named = { mpn: params.get('mpn') ?? '', manufacturer: params.get('manufacturer') ?? '' };
  return {
    read: () => handedOverSchema.safeParse(state).data?.lines ?? [{ ...BLANK_LINE, ...named }],
    // The other parameters stay, since one of them opens this form on the deposit page.
    forget: () =>
      setParams(
        [...params].filter(([name]) => !(name in named)),
        { replace: true },
      ),
  };
}
