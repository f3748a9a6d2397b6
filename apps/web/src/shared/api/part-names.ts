import { LIMITS, type ListingName } from '@partbook/contracts';
import { useQueries, type UseQueryOptions } from '@tanstack/react-query';
import { siteCurrency } from '../site/traits';
import { callEndpoint } from './client';

/** Every listing's unit ends in its grade, so no other asset is asked about. */
const LISTING_UNIT = /^[A-Z0-9][A-Z0-9.-]*-[AB]$/;
/** A listed part's MPN and maker are fixed. Only the maker's names can be edited. */
const FRESH_MS = 10 * 60_000;

interface Batch {
  units: string[];
  names: Promise<ListingName[]>;
}

let gathering: Batch | null = null;

function startBatch(): Batch {
  const units: string[] = [];
  const names = new Promise((resolve) => setTimeout(resolve)).then(() => {
    if (gathering?.units === units) gathering = null;
    return callEndpoint('partNames', { units: units.join(',') });
  });
  return { units, names };
}

/** The rows of a table each ask for their own name, and share one request. */
async function loadName(unit: string): Promise<ListingName | null> {
  if (!gathering || gathering.units.length === LIMITS.partNames) gathering = startBatch();
  gathering.units.push(unit);
  return (await gathering.names).find((name) => name.unit === unit) ?? null;
}

function nameQuery(unit: string): UseQueryOptions<ListingName | null> {
  return { queryKey: ['partNames', unit], queryFn: () => loadName(unit), staleTime: FRESH_MS };
}

/** The parts among these units. One whose name has not arrived is left out, like any other asset. */
export function usePartNames(units: string[]): Map<string, ListingName> {
  const wanted = [...new Set(units)].filter(
    (unit) => LISTING_UNIT.test(unit) && unit.length <= LIMITS.unitCharacters,
  );
  const results = useQueries({ queries: wanted.map(nameQuery) });
  return new Map(results.flatMap(({ data }) => (data ? [[data.unit, data]] : [])));
}

/** A part's unit and the symbol of its market stand for the same thing. */
export function unitOfCode(code: string): string {
  const currency = `/${siteCurrency()}`;
  return code.endsWith(currency) ? code.slice(0, -currency.length) : code;
}

/** Takes a unit or a symbol. */
export function usePartName(code: string): ListingName | undefined {
  const unit = unitOfCode(code);
  return usePartNames([unit]).get(unit);
}
