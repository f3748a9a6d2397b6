import type { Books } from '../model/books';
import { applicant, MEMBERS, PARTS, type Dice, type Moves } from './dice';
import { someLot, somePieces } from './trading';

/** Mostly a lot that is on offer. */
function lotToBuy(dice: Dice, books: Books, unit: string) {
  const offered = books.orders.flatMap(({ items }) => items).filter(({ lot }) => lot.unit === unit);
  return (dice.chance(80) && dice.any(offered)?.lot.id.toString()) || someLot(dice, books, unit);
}

function anyLine(dice: Dice, books: Books) {
  const offered = books.orders.flatMap(({ items }) => items);
  const unit = (dice.chance(90) && dice.any(offered)?.lot.unit) || dice.pick(PARTS);
  const minDateCode = dice.pick(['24+', '2402', '2412', '25+']);
  const lotId = lotToBuy(dice, books, unit);
  return {
    symbol: dice.chance(1) ? 'ETH/CNY' : `${unit}/CNY`,
    amount: somePieces(dice, unit, 10),
    price: dice.chance(80) ? '1.08' : dice.cents(100, 108),
    ...dice.pick([{}, {}, { minDateCode }, { lotId }]),
  };
}

function anyDelivery(dice: Dice, books: Books, member: number) {
  const { createdTime } = applicant(member, books);
  const fee = dice.cents(0, 300);
  return {
    createdTime,
    destination: '{}',
    invoice: null,
    fee,
    feePerLot: dice.cents(0, 50),
    maxFee: dice.chance(20) ? '3' : undefined,
    feeIsStale: false,
    autoShipBelow: '20',
  };
}

export const purchaseMoves: Moves = {
  estimateBuys: [
    4,
    (dice, books) => ({
      memberId: dice.chance(80) ? dice.member() : null,
      wants: PARTS.map((unit) => ({
        symbol: `${unit}/CNY`,
        pieces: String(dice.between(1, 40)),
        singleLot: false,
        lotId: dice.chance(20) ? Number(lotToBuy(dice, books, unit)) : null,
        minWeek: dice.pick([null, 202_401, 202_412, 202_501]),
      })),
    }),
  ],
  startPurchase: [
    14,
    (dice, books) => {
      const able = MEMBERS.filter((member) => books.mayAct(member) && books.available(member, 'CNY') > 0n);
      const memberId = (dice.chance(85) && dice.any(able)) || dice.member();
      const lines = Array.from({ length: dice.pick([1, 1, 2, 2, 3]) }, () => anyLine(dice, books));
      return {
        memberId,
        requestId: dice.name('purchase'),
        lines,
        linesAtOnce: dice.chance(25) ? 1 : lines.length,
        maxCost: dice.chance(30) ? dice.cents(1000, 3000) : null,
        allOrNothing: dice.chance(40),
        delivery: dice.chance(50) ? anyDelivery(dice, books, memberId) : null,
        pricesIncludeVat: true,
        vatRate: '0.13',
      };
    },
  ],
  continuePurchase: [
    5,
    (dice, books) => {
      const open = books.purchases.filter(({ linesDone, lines }) => linesDone < lines.length);
      const purchase = dice.any(dice.chance(90) ? open : books.purchases);
      if (!purchase) return undefined;
      const from = dice.chance(90) ? purchase.linesDone : 0;
      const lines = purchase.lines.slice(from, from + dice.between(1, 2));
      return { purchaseId: purchase.id, memberId: dice.mostly(purchase.member), from, lines };
    },
  ],
};
