import { signOff } from './approvals';
import { least, sum, type Books, type Rules } from './books';
import type { Claim } from './records';
import { takeBack } from './deposits';

const MOST_OPEN = 5;
const CENT = 1_000_000n;

const openClaim = (books: Books, id: number) => books.claims.find((claim) => claim.id === id && claim.isOpen);

const onFamily = (books: Books, lot: number) =>
  books.claims.filter((claim) => books.originOf(claim.lot) === books.originOf(lot));

const total = (claims: Claim[], figure: 'pieces' | 'refund' | 'charge') =>
  sum(claims.map((claim) => claim[figure]));

function divide(money: bigint, pieces: bigint) {
  const cents = money / pieces / CENT;
  return money % pieces === 0n || cents === 0n ? money / pieces : cents * CENT;
}

function closeUnpaid(claim: Claim | undefined) {
  if (claim) Object.assign(claim, { isOpen: false, pieces: 0n });
  return claim !== undefined;
}

export const claimRules: Rules = {
  reportClaim(
    books,
    { memberId: member, shipmentId: shipment, lotId: lot, consignorId: consignor, ...input },
  ) {
    const pieces = BigInt(input.quantity);
    const ofMember = onFamily(books, lot).filter((claim) => claim.member === member);
    const ofShipment = ofMember.filter((claim) => claim.shipment === shipment && claim.lot === lot);
    const isAllowed =
      member !== consignor &&
      books.now < input.deadline &&
      ofShipment.filter(({ isOpen }) => isOpen).length < MOST_OPEN &&
      total(ofShipment, 'pieces') + pieces <= BigInt(input.delivered) &&
      total(ofMember, 'pieces') + pieces <= BigInt(input.bought);
    if (!isAllowed) return false;
    const id = (books.made.claim += 1);
    books.claims.push({ id, member, shipment, lot, consignor, isOpen: true, pieces, refund: 0n, charge: 0n });
    return true;
  },

  cancelClaim(books, { id, memberId }) {
    const claim = openClaim(books, id);
    return claim?.member === memberId && closeUnpaid(claim);
  },

  refuseClaim: (books, { id }) => closeUnpaid(openClaim(books, id)),

  refundClaim(books, { id, basis, payer, quantity, amount }) {
    const claim = openClaim(books, id);
    if (!claim) return false;
    const onLot = onFamily(books, claim.lot);
    const ofMember = onLot.filter(({ member }) => member === claim.member);
    const pieces = BigInt(quantity ?? claim.pieces);
    const paid = sum(basis.payments.map((payment) => BigInt(payment.paid)));
    const [bought, received] = [BigInt(basis.bought), BigInt(basis.received)];

    const most = least(divide(paid * pieces, bought), paid - total(ofMember, 'refund'));
    const refund = amount === undefined ? most : books.read(amount, 'CNY');
    if (pieces > claim.pieces || refund <= 0n || refund > most) return false;
    if (!signOff(books, 'CLAIM', 'CNY', refund)) return false;
    const limit = [
      refund,
      divide(received * pieces, BigInt(basis.delivered)),
      received -
        total(
          ofMember.filter(({ shipment, lot }) => shipment === claim.shipment && lot === claim.lot),
          'charge',
        ),
      BigInt(basis.receivedForLot) - total(onLot, 'charge'),
    ].reduce(least);
    const charge = payer === 'CONSIGNOR' && limit > 0n ? limit : 0n;

    Object.assign(claim, { isOpen: false, pieces, refund, charge });
    books.owned.add(claim.member, 'CNY', refund);
    takeBack(books, { member: claim.consignor, unit: 'CNY', amount: charge });
    return true;
  },
};
