import { LIMITS, newLineSchema } from '@partbook/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api } from '@/shared/api/client';
import { useDebounced } from '@/shared/browser/use-debounced';
import { normaliseDecimal } from '@/shared/forms/normalise';
import type { DraftLine } from './draft';

const nameSchema = newLineSchema.pick({ mpn: true, manufacturer: true });

/** A grade A line's pack size, and the pieces that fill no pack. */
export interface BrokenPack {
  size: bigint;
  loose: bigint;
}

const keyOf = ({ mpn, manufacturer }: DraftLine): string => JSON.stringify({ mpn, manufacturer });

async function loadSizes(keys: string[]): Promise<Map<string, string | null | undefined>> {
  const named = keys
    .flatMap((key) => {
      const part = nameSchema.safeParse(JSON.parse(key)).data;
      return part ? [{ key, part }] : [];
    })
    .slice(0, LIMITS.tableLines);
  const sizes = named.length > 0 ? await api.packSizes({ parts: named.map(({ part }) => part) }) : [];
  return new Map(named.map(({ key }, position) => [key, sizes[position]]));
}

/** Tells of a line whether it is grade A and not whole packs, as far as its pack size is known. */
export function useBrokenPacks(lines: DraftLine[]): (line: DraftLine) => BrokenPack | null {
  const keys = useMemo(() => [...new Set(lines.filter(({ grade }) => grade === 'A').map(keyOf))], [lines]);
  const settled = useDebounced(keys);
  const { data: sizes } = useQuery({
    queryKey: ['packSizes', settled],
    queryFn: () => loadSizes(settled),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (line) => {
    const size = line.grade === 'A' && sizes?.get(keyOf(line));
    const quantity = size ? normaliseDecimal(line.quantity) : '';
    if (!size || !/^\d+$/.test(quantity)) return null;
    const loose = BigInt(quantity) % BigInt(size);
    return loose === 0n ? null : { size: BigInt(size), loose };
  };
}
