import type { CommandInput } from '../../../src/core/commands';
import type { Books } from '../model/books';
import type { Line, Lot, Shipment } from '../model/records';
import { HOURS_AHEAD } from '../model/warehouse';
import { applicant, BINS, PARTS, type Dice, type Moves } from './dice';
import { somePrice } from './selling';
import { someLot, somePieces } from './trading';

const reason = 'Simulated';
const PART = { manufacturer: 'Maker', mpn: 'SS54' };

const aTimezone = (dice: Dice) => dice.pick(Object.keys(HOURS_AHEAD));

function pieces(dice: Dice, most: number, unit = dice.pick(PARTS)) {
  return { unit, grade: unit.endsWith('-A') ? 'A' : 'B', quantity: somePieces(dice, unit, most) } as const;
}

function itemsToShip(dice: Dice, books: Books, member: number) {
  const items = dice.chance(25) ? [pieces(dice, 20), pieces(dice, 20)] : [pieces(dice, 40)];
  return items.map((item) => ({
    ...item,
    lotId: dice.chance(30) ? someLot(dice, books, item.unit, member) : null,
  }));
}

function terms(dice: Dice): CommandInput<'stockLot'>['terms'] {
  return {
    timezone: aTimezone(dice),
    dateCode: dice.pick(['2312', '24+', '2412', '2508', 'mixed']),
    storageFeePerDay: dice.pick(['0', '0.00012345', '0.02']),
    freeDays: dice.between(0, 3),
    makerLotCode: '',
    packaging: 'REEL',
    photos: [],
    bin: dice.pick(BINS),
    provider: '',
  };
}

function onLine<Input>(status: Line['status'], make: (dice: Dice, line: Line) => Input) {
  return (dice: Dice, books: Books) => {
    const line = dice.any(books.lines.filter((other) => other.status === status || dice.chance(10)));
    return line && make(dice, line);
  };
}

function aShipment(dice: Dice, books: Books) {
  const member = dice.member();
  return {
    ...applicant(member, books),
    items: itemsToShip(dice, books, member),
    destination: '{}',
    invoice: null,
    fee: dice.cents(0, 300),
    feePerLot: dice.cents(0, 50),
    maxFee: dice.chance(20) ? '3' : undefined,
    feeIsStale: false,
    autoShipBelow: '20',
  };
}

function onShipment<Input>(make: (dice: Dice, shipment: Shipment) => Input) {
  return (dice: Dice, books: Books) => {
    const shipment = dice.any(books.shipments);
    return shipment && { id: shipment.id, ...make(dice, shipment) };
  };
}

function onLot(status: Lot['status']) {
  return (dice: Dice, books: Books) => {
    const lot = dice.any(books.lots.filter((other) => other.status === status));
    return lot && { lotId: lot.id, reason, operator: 'first' };
  };
}

function anyLine(dice: Dice) {
  const partId = dice.chance(30) ? null : 1;
  const price = dice.chance(50) ? somePrice(dice) : null;
  return { ...PART, partId, grade: 'B', dateCode: '2412', quantity: '50', price } as const;
}

export const warehouseMoves: Moves = {
  announceConsignment: [
    3,
    (dice) => ({ memberId: dice.member(), remark: null, lines: [anyLine(dice), anyLine(dice)] }),
  ],
  cancelConsignment: [
    1,
    onLine('ANNOUNCED', (dice, line) => ({ id: line.consignment, memberId: dice.mostly(line.member) })),
  ],
  approveProposal: [2, onLine('PROPOSED', (_dice, { id }) => ({ lineId: id, partId: 1, ...PART }))],
  declineLine: [1, onLine('PROPOSED', (_dice, { id }) => ({ lineId: id, reason }))],
  receiveLine: [
    4,
    onLine('ANNOUNCED', (dice, { id }) => {
      const { quantity, ...part } = pieces(dice, 80);
      return { lineId: id, counted: quantity, ...part };
    }),
  ],
  inspectLine: [
    4,
    onLine('RECEIVED', (dice, { id, counted }) => {
      const accepted = dice.pick([counted, counted, counted, 10n, 0n]);
      return { lineId: id, accepted: String(accepted), reason, terms: terms(dice) };
    }),
  ],
  stockLot: [2, (dice) => ({ memberId: dice.member(), ...pieces(dice, 80), terms: terms(dice) })],
  requestShipment: [10, aShipment],
  quoteShipment: [1, aShipment],
  reviewShipment: [5, onShipment((dice) => ({ approve: dice.chance(85), reason }))],
  cancelShipment: [3, onShipment((dice, { member }) => ({ memberId: dice.mostly(member) }))],
  pickShipment: [3, onShipment(() => ({ operator: 'first' }))],
  abandonShipment: [3, onShipment(() => ({ reason }))],
  sendShipment: [5, onShipment((dice) => ({ carrier: 'Post', trackingNumber: dice.name('parcel') }))],
  quarantineLot: [3, onLot('AVAILABLE')],
  releaseLot: [2, onLot('QUARANTINED')],
  writeOffLot: [1, onLot('QUARANTINED')],
  billStorage: [1, (dice) => ({ timezone: aTimezone(dice) })],
};
