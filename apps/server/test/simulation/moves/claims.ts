import { DAY, sum, type Books } from '../model/books';
import type { Claim } from '../model/records';
import type { Dice, Moves } from './dice';

const decision = { operator: 'first', part: 'SS54', reason: 'Simulated' };

/** The pieces and the money of a family's fills in which a member was on this side. */
function traded(books: Books, lotId: number, side: 'buyer' | 'seller', member: number) {
  const fills = books.fills.filter(
    (fill) => fill.lot.origin === books.originOf(lotId) && fill[side] === member,
  );
  return {
    pieces: sum(fills.map(({ quantity }) => quantity)),
    money: sum(fills.map(({ quantity, price }) => quantity * price)),
  };
}

function onClaim<Input>(make: (dice: Dice, claim: Claim, books: Books) => Input) {
  return (dice: Dice, books: Books) => {
    const claim = dice.any(books.claims.filter(({ isOpen }) => isOpen || dice.chance(2)));
    return claim && { id: claim.id, ...make(dice, claim, books) };
  };
}

export const claimMoves: Moves = {
  reportClaim: [
    10,
    (dice, books) => {
      const deliveries = books.sent.flatMap((shipment) =>
        shipment.items.map((item) => ({ shipment, ...item })),
      );
      const wasBought = ({ shipment, lot }: (typeof deliveries)[number]) => lot.consignor !== shipment.member;
      const delivery = dice.any(dice.chance(90) ? deliveries.filter(wasBought) : deliveries);
      if (!delivery) return undefined;
      const { shipment, lot, quantity } = delivery;
      return {
        memberId: shipment.member,
        shipmentId: shipment.id,
        lotId: lot.id,
        consignorId: lot.consignor,
        delivered: String(quantity),
        bought: String(traded(books, lot.id, 'buyer', shipment.member).pieces),
        deadline: shipment.sentTime + (dice.chance(10) ? 1 : 365) * DAY,
        quantity: String(dice.pick([1, 1, 2, 8])),
        description: 'Simulated',
        photos: [],
      };
    },
  ],
  cancelClaim: [2, onClaim((dice, { member }) => ({ memberId: dice.mostly(member) }))],
  refuseClaim: [2, onClaim(() => decision)],
  refundClaim: [
    4,
    onClaim((dice, { lot, member, consignor }, books) => {
      const bought = traded(books, lot, 'buyer', member);
      // Less than the consignor received after any fee, and varied, so that each of their limits comes to bind.
      const receivedForLot = traded(books, lot, 'seller', consignor).money / dice.pick([2n, 2n, 50n]);
      return {
        ...decision,
        dateCode: '2412',
        payer: dice.chance(75) ? 'CONSIGNOR' : 'HOUSE',
        quantity: dice.chance(30) ? String(dice.between(1, 2)) : undefined,
        amount: dice.chance(30) ? dice.cents(1, 300) : undefined,
        basis: {
          bought: String(bought.pieces),
          payments: [{ purchaseId: 0, paid: String(bought.money) }],
          delivered: String(bought.pieces),
          received: String(bought.money / dice.pick([1n, 3n])),
          receivedForLot: String(receivedForLot),
        },
      } as const;
    }),
  ],
};
