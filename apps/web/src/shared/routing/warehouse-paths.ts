export interface WantedPieces {
  unit: string;
  /** Left out, it is all that the member can ship. */
  quantity?: string;
}

/** The delivery form, with these parts filled in. */
export function deliveryPath(items: WantedPieces[] = []): string {
  const parts = items.map(({ unit, quantity }) => (quantity ? `${unit}_${quantity}` : unit));
  return parts.length > 0 ? `/uc/withdraw?tab=parts&ship=${parts.join(',')}` : '/uc/withdraw?tab=parts';
}

export function readWantedPieces(search: URLSearchParams): WantedPieces[] {
  return (search.get('ship')?.split(',') ?? []).map((part) => {
    const [unit = '', quantity] = part.split('_');
    return { unit, quantity };
  });
}
