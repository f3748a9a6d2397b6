import type { Books } from '../model/books';
import type { Dice, Moves } from './dice';
import { somePieces } from './trading';

/** Mostly above the bids. Now and then it meets them, or has more decimals than the market. */
export function somePrice(dice: Dice) {
  if (dice.chance(5)) return '1.005';
  return dice.chance(25) ? dice.cents(93, 103) : dice.pick(['1.04', '1.05']);
}

function someOffers(dice: Dice, books: Books) {
  const memberId = dice.member();
  const lots = books.lots.filter(({ shares }) => dice.chance(shares.has(memberId) ? 40 : 2)).slice(-4);
  const offers = lots.map(({ id, unit }) => ({
    lotId: String(id),
    price: dice.chance(25) ? null : somePrice(dice),
    quantity: dice.chance(50) ? somePieces(dice, unit, 30) : undefined,
  }));
  return offers.length > 0 ? { memberId, offers } : undefined;
}

export const sellingMoves: Moves = {
  setOffers: [
    8,
    (dice, books) => {
      const list = someOffers(dice, books);
      return list && { ...list, requestId: dice.name('offers'), position: 0 };
    },
  ],
  previewOffers: [
    1,
    (dice, books) => {
      const list = someOffers(dice, books);
      return list && { ...list, sold: {} };
    },
  ],
};
