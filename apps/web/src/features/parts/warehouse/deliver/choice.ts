import type { Holding, PurchaseDetail, Wallet } from '@partbook/contracts';
import type { WantedPieces } from '@/shared/routing/warehouse-paths';

/** Without a lot, the oldest pieces are taken. */
export type Wanted = WantedPieces & { lotId?: string };

/** Pieces as typed: of a part, which takes its oldest, or of each named lot. */
export type PartChoice = string | Record<string, string>;

/** By unit. A part that is not chosen is absent. */
export type Chosen = Record<string, PartChoice>;

/** What is neither offered, nor in another delivery, nor in quarantine. */
export function freePiecesOf({ status, quantity, reserved, offered, bound }: Holding): bigint {
  return status === 'AVAILABLE' ? BigInt(quantity) - BigInt(reserved) - BigInt(offered) - BigInt(bound) : 0n;
}

/** The pieces of the lots that a purchase bought, as far as they are still free. */
export function deliverableOf({ lines }: PurchaseDetail, holdings: Holding[]): Required<Wanted>[] {
  const bought = new Map<string, bigint>();
  for (const { lotId, quantity } of lines.flatMap(({ lots }) => lots)) {
    bought.set(lotId, (bought.get(lotId) ?? 0n) + BigInt(quantity));
  }
  return holdings.flatMap((holding) => {
    const { unit, lotId } = holding;
    const [wanted, free] = [bought.get(lotId) ?? 0n, freePiecesOf(holding)];
    const quantity = wanted < free ? wanted : free;
    return quantity > 0n ? [{ unit, lotId, quantity: String(quantity) }] : [];
  });
}

export function chosenFrom(wanted: Wanted[], parts: Wallet[]): Chosen {
  const chosen: Chosen = {};
  for (const { unit, quantity, lotId } of wanted) {
    const before = chosen[unit];
    chosen[unit] = lotId
      ? { ...(typeof before === 'object' ? before : {}), [lotId]: quantity ?? '' }
      : (quantity ?? parts.find((part) => part.unit === unit)?.available ?? '');
  }
  return chosen;
}

/** A lot whose field is blank is not wanted. */
export function itemsOf(unit: string, choice: PartChoice): (Wanted & { quantity: string })[] {
  if (typeof choice === 'string') return [{ unit, quantity: choice }];
  return Object.entries(choice).flatMap(([lotId, quantity]) =>
    quantity === '' ? [] : [{ unit, lotId, quantity }],
  );
}
