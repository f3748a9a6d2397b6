import type { CommandInput } from '../../../src/core/commands';
import { signOff } from './approvals';
import {
  addShare,
  countOf,
  DAY,
  firstOf,
  piecesOf,
  remove,
  sum,
  without,
  type Books,
  type Rules,
} from './books';
import type { Line, Lot, Pieces, Shipment } from './records';
import { setOffer } from './selling';

/** None has summer time. */
export const HOURS_AHEAD: Record<string, number> = { 'Asia/Shanghai': 8, UTC: 0, 'America/Lima': -5 };
export const PACK_SIZE = 10;

const dayIn = (timezone: string, time: number) => Math.floor(time / DAY + (HOURS_AHEAD[timezone] ?? 0) / 24);

export const passesMidnight = ({ calendar, now }: Books, elapsed: number) =>
  calendar !== null && dayIn(calendar.timezone, now + elapsed) > calendar.day;

/** Bills each midnight that has passed, one at a time. */
export function closeDays(books: Books) {
  const { calendar } = books;
  if (!calendar) return;
  for (; calendar.day < dayIn(calendar.timezone, books.now); calendar.day += 1) {
    for (const lot of books.lots.filter(({ firstBilledDay }) => firstBilledDay <= calendar.day)) {
      for (const [member, quantity] of lot.shares)
        books.arrears.add(member, lot.unit, (quantity - books.reserved(member, lot)) * lot.dailyRate);
    }
    for (const { items, unbilled } of books.shipments) {
      for (const { lot, quantity } of items.filter((item) => item.lot.firstBilledDay <= calendar.day))
        unbilled.set(lot.unit, (unbilled.get(lot.unit) ?? 0n) + quantity * lot.dailyRate);
    }
    for (const shipment of books.shipments.filter(({ member }) => isHeld(books, member)))
      billNights(books, shipment);
  }
}

function isHeld(books: Books, member: number) {
  const owed = sum([...books.assets.keys()].map((unit) => books.arrears.of(member, unit)));
  return owed > books.available(member, 'CNY') || books.owes(books.debts, member);
}

function billNights(books: Books, { member, unbilled }: Shipment) {
  for (const [unit, fee] of unbilled) books.arrears.add(member, unit, fee);
  unbilled.clear();
}

function endUnsent(books: Books, shipment: Shipment) {
  billNights(books, shipment);
  return remove(books.shipments, shipment);
}

const isWholePacks = (books: Books, unit: string, quantity: bigint) =>
  !unit.endsWith('-A') || quantity % (books.markets.get(`${unit}/CNY`)?.step ?? 1n) === 0n;

const lineThatIs = (books: Books, id: number, ...statuses: Line['status'][]) =>
  books.lines.find((line) => line.id === id && statuses.includes(line.status));

const lotThatIs = (books: Books, id: number, status: Lot['status']) =>
  books.lots.find((lot) => lot.id === id && lot.status === status);

const openShipment = (books: Books, id: number) => books.shipments.find((shipment) => shipment.id === id);

export const mayReceive = (books: Books, member: number) =>
  books.mayAct(member) && !books.owes(books.arrears, member);

function sendable(books: Books, id: number) {
  const shipment = openShipment(books, id);
  return shipment?.approved && mayReceive(books, shipment.member) ? shipment : undefined;
}

function addLot(
  books: Books,
  { member, unit, receivedTime }: { member: number; unit: string; receivedTime: number },
  quantity: bigint,
  { timezone, dateCode, bin, storageFeePerDay, freeDays }: CommandInput<'stockLot'>['terms'],
) {
  books.calendar ??= { timezone, day: dayIn(timezone, books.now) };
  books.lots.push({
    id: (books.made.lot += 1),
    origin: books.made.lot,
    consignor: member,
    bin,
    freeDays,
    unit,
    dateCode,
    receivedTime,
    dailyRate: books.read(storageFeePerDay, 'CNY'),
    firstBilledDay: dayIn(timezone, receivedTime) + freeDays,
    status: 'AVAILABLE',
    shares: new Map([[member, quantity]]),
  });
}

/** Items that name a lot are served first. Null if any cannot be sent. */
function pack(books: Books, member: number, items: CommandInput<'requestShipment'>['items']) {
  const packed: Pieces[] = [];
  for (const { unit, lotId, ...item } of items.toSorted(
    (one, other) => Number(!one.lotId) - Number(!other.lotId),
  )) {
    const quantity = BigInt(item.quantity);
    const free = without(books.free(member, unit, lotId), packed);
    if (!isWholePacks(books, unit, quantity) || quantity > countOf(free)) return null;
    packed.push(...firstOf(free, quantity));
  }
  return packed;
}

type Fees = Pick<CommandInput<'requestShipment'>, 'fee' | 'feePerLot' | 'maxFee'>;

export const feeFor = (books: Books, { fee, feePerLot = '0' }: Fees, lots: number) =>
  books.read(fee, 'CNY') + books.read(feePerLot, 'CNY') * BigInt(lots);

export const isAgreed = (books: Books, { maxFee }: Fees, fee: bigint) =>
  maxFee === undefined || fee <= books.read(maxFee, 'CNY');

export function addShipment(
  books: Books,
  { memberId: member, createdTime, autoShipBelow, ...terms }: Omit<CommandInput<'requestShipment'>, 'items'>,
  items: Pieces[],
) {
  const fee = feeFor(books, terms, new Set(items.map(({ lot }) => lot)).size);
  if (!isAgreed(books, terms, fee)) return false;
  if (!mayReceive(books, member) || fee > books.available(member, 'CNY')) return false;
  const isSmall = books.takenOutToday(member, 'pieces') + countOf(items) < BigInt(autoShipBelow);
  books.shipments.push({
    id: (books.made.shipment += 1),
    member,
    fee,
    items,
    approved: isSmall && !books.needsReview(member, createdTime),
    picked: false,
    time: books.now,
    unbilled: new Map(),
  });
  return true;
}

export const warehouseRules: Rules = {
  announceConsignment(books, { memberId: member, lines }) {
    if (!books.isAccountActive(member)) return false;
    const consignment = (books.made.consignment += 1);
    for (const { partId, price } of lines) {
      const id = (books.made.consignmentLine += 1);
      const status = partId === null ? 'PROPOSED' : 'ANNOUNCED';
      books.lines.push({ id, consignment, member, status, unit: null, counted: 0n, receivedTime: 0, price });
    }
    return true;
  },

  cancelConsignment(books, { id, memberId }) {
    const before = books.lines.length;
    books.lines = books.lines.filter(
      ({ consignment, member, status }) => consignment !== id || member !== memberId || status === 'RECEIVED',
    );
    return books.lines.length < before;
  },

  approveProposal(books, { lineId }) {
    const line = lineThatIs(books, lineId, 'PROPOSED');
    if (line) line.status = 'ANNOUNCED';
    return line !== undefined;
  },

  declineLine(books, { lineId }) {
    const line = lineThatIs(books, lineId, 'PROPOSED', 'ANNOUNCED');
    return line !== undefined && remove(books.lines, line);
  },

  receiveLine(books, { lineId, unit, counted }) {
    const line = lineThatIs(books, lineId, 'ANNOUNCED');
    if (!line) return false;
    Object.assign(line, { status: 'RECEIVED', unit, counted: BigInt(counted), receivedTime: books.now });
    return true;
  },

  inspectLine(books, { lineId, terms, ...input }) {
    const line = lineThatIs(books, lineId, 'RECEIVED');
    const accepted = BigInt(input.accepted);
    if (!line?.unit || accepted > line.counted || !isWholePacks(books, line.unit, accepted)) return false;
    if (accepted > 0n && terms) addLot(books, { ...line, unit: line.unit }, accepted, terms);
    const lot = accepted > 0n ? books.made.lot : null;
    books.inspectedLines.push({ id: lineId, unit: line.unit, counted: line.counted, accepted, lot });
    if (accepted > 0n && line.price)
      setOffer(books, line.member, { lotId: String(books.made.lot), price: line.price });
    return remove(books.lines, line);
  },

  stockLot(books, { memberId: member, unit, quantity, terms }) {
    if (!isWholePacks(books, unit, BigInt(quantity))) return false;
    addLot(books, { member, unit, receivedTime: books.now }, BigInt(quantity), terms);
    return true;
  },

  requestShipment(books, { items, ...terms }) {
    const packed = pack(books, terms.memberId, items);
    return packed !== null && addShipment(books, terms, packed);
  },

  quoteShipment: (books, { memberId, items }) =>
    mayReceive(books, memberId) && pack(books, memberId, items) !== null,

  reviewShipment(books, { id, approve }) {
    const shipment = openShipment(books, id);
    if (!shipment || shipment.approved) return false;
    shipment.approved = approve;
    return approve || endUnsent(books, shipment);
  },

  cancelShipment(books, { id, memberId }) {
    const shipment = openShipment(books, id);
    return shipment?.member === memberId && !shipment.approved && endUnsent(books, shipment);
  },

  pickShipment(books, { id }) {
    const shipment = sendable(books, id);
    if (!shipment || shipment.picked) return false;
    shipment.picked = true;
    return true;
  },

  abandonShipment(books, { id }) {
    const shipment = openShipment(books, id);
    return shipment?.approved === true && endUnsent(books, shipment);
  },

  sendShipment(books, { id }) {
    const shipment = sendable(books, id);
    if (!shipment) return false;
    for (const { lot, quantity } of shipment.items) addShare(lot, shipment.member, -quantity);
    books.charge(shipment.member, 'CNY', shipment.fee);
    books.sent.push({ ...shipment, sentTime: books.now });
    books.paidOut.push({
      member: shipment.member,
      unit: 'pieces',
      amount: piecesOf(shipment),
      time: shipment.time,
    });
    return remove(books.shipments, shipment);
  },

  quarantineLot(books, { lotId }) {
    const lot = lotThatIs(books, lotId, 'AVAILABLE');
    if (!lot) return false;
    lot.status = 'QUARANTINED';
    books.shipments = books.shipments.filter(({ items }) => items.every((item) => item.lot !== lot));
    books.orders = books.orders.filter(({ items }) => items.every((item) => item.lot !== lot));
    return true;
  },

  releaseLot(books, { lotId }) {
    const lot = lotThatIs(books, lotId, 'QUARANTINED');
    if (lot) lot.status = 'AVAILABLE';
    return lot !== undefined;
  },

  writeOffLot(books, { lotId }) {
    const lot = lotThatIs(books, lotId, 'QUARANTINED');
    if (!lot || !signOff(books, 'WRITE_OFF', null, sum([...lot.shares.values()]))) return false;
    const correction = (books.made.correction += 1);
    for (const [member, pieces] of lot.shares)
      books.losses.push({ correction, origin: lot.origin, member, pieces });
    Object.assign(lot, { status: 'WRITTEN_OFF', shares: new Map() });
    return true;
  },

  billStorage(books, { timezone }) {
    if (books.calendar && timezone) books.calendar.timezone = timezone;
    closeDays(books);
    return true;
  },
};
