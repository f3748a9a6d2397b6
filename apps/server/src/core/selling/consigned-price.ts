import type { LineRecord } from '../inventory/records';
import type { CommandContext } from '../state';
import { OwnAsks } from './own-asks';
import { setOffer } from './set-offers';

/** Offers a line's new lot at the line's price, if it has one. It never refuses, and gives the line's `offerRefusal`. */
export function offerConsignedLot(
  context: CommandContext,
  { memberId, price }: LineRecord,
  lotId: number,
): string | null {
  if (price === null) return null;
  const { message } = setOffer(context, new OwnAsks(context.state, memberId), {
    lotId: String(lotId),
    price,
  });
  return message ? JSON.stringify(message) : null;
}
