import { useSearchParams, type NavigateOptions } from 'react-router-dom';
import { FIGURES } from '@/shared/i18n/parameter-words';

export const PARAMETER_FILTERS = ['kind', ...FIGURES] as const;
const FILTERS = ['genre', 'brand', 'package', ...PARAMETER_FILTERS] as const;
export type Filter = (typeof FILTERS)[number];

/** What is empty is removed. */
type Changes = Partial<Record<Filter | 'q' | 'inStock' | 'pageNo', string>>;

export interface Search {
  q: string;
  inStock: boolean;
  pageNo: string | undefined;
  filters: Partial<Record<Filter, string>>;
  change: (changes: Changes, options?: NavigateOptions) => void;
  clearFilters: () => void;
}

/** The search lives in the address, so that it can be reloaded and shared. */
export function useSearch(): Search {
  const [address, setAddress] = useSearchParams();
  const given = (name: string): string | undefined => address.get(name) || undefined;

  function change(changes: Changes, options?: NavigateOptions): void {
    const next = new URLSearchParams(address);
    for (const [name, value] of Object.entries({ pageNo: '', ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setAddress(next, options);
  }

  return {
    q: given('q') ?? '',
    inStock: address.has('inStock'),
    pageNo: given('pageNo'),
    filters: Object.fromEntries(FILTERS.map((name) => [name, given(name)])),
    change,
    clearFilters: () => change(Object.fromEntries(FILTERS.map((name) => [name, '']))),
  };
}
