import { dateCodeWeek, DAY_MS, type NewOrder } from '@partbook/contracts';
import { expect, test } from 'vitest';
import { toChangeSet } from '../../src/core/change-set';
import { applyCommand, beginBatch, type Command } from '../../src/core/commands';
import { openLot } from '../../src/core/inventory/holdings';
import type { LotRecord, OfferRecord, ShipmentRecord } from '../../src/core/inventory/records';
import type { ExchangeState } from '../../src/core/state';
import { dayOf, endOfDay } from '../../src/core/storage/calendar';
import { bareCore, plainState, seededChoices } from '../support/core';

const MEMBERS = [1, 2, 3];
const UNITS = ['X-B', 'Y-B'];
const TIMEZONE = 'Asia/Shanghai';
const SHANGHAI_MS = 8 * 3_600_000;

function randomCommand(
  { warehouse }: ExchangeState,
  { below, pick }: ReturnType<typeof seededChoices>,
): Command {
  const [memberId, unit, quantity] = [pick(MEMBERS), pick(UNITS), String(1 + below(30))];
  const recent = (last: number) => Math.max(1, last - below(3));
  const [id, lineId, lotId] = [
    recent(warehouse.lastIds.shipment),
    recent(warehouse.lastIds.line),
    pick([...warehouse.lots.keys(), 1]),
  ];
  const grade = 'B';
  const dateCode = pick(['2301', '2412', '2508']);
  const terms = {
    dateCode,
    makerLotCode: '',
    packaging: '',
    bin: '',
    provider: '',
    photos: [],
    storageFeePerDay: pick(['0', '0.05']),
    freeDays: below(3),
    timezone: TIMEZONE,
  };
  const order = (direction: 'BUY' | 'SELL', more: Partial<NewOrder> = {}): Command => ({
    type: 'placeOrder',
    input: {
      memberId,
      order: {
        symbol: `${unit}/CNY`,
        direction,
        type: 'LIMIT_PRICE',
        amount: quantity,
        price: String(1 + below(3)),
        ...more,
      },
    },
  });
  const items = [
    { unit, grade, quantity, lotId: below(4) === 0 ? String(lotId) : null },
    { unit: pick(UNITS), grade, quantity: '2' },
  ] as const;
  return pick<Command>([
    order('BUY'),
    order('BUY'),
    order('BUY', { timeInForce: 'IOC', ...pick([{ minDateCode: dateCode }, { lotId: String(lotId) }]) }),
    order('SELL'),
    order('SELL'),
    order('SELL', { lotId: String(lotId) }),
    { type: 'grantFunds', input: { memberId, unit: pick(['CNY', 'CNY', unit]), amount: String(below(150)) } },
    { type: 'stockLot', input: { memberId, unit, grade, quantity, terms } },
    {
      type: 'announceConsignment',
      input: {
        memberId,
        remark: null,
        lines: [{ partId: 1, mpn: 'X', manufacturer: 'M', grade, quantity, dateCode }],
      },
    },
    { type: 'receiveLine', input: { lineId, unit, grade, counted: quantity } },
    { type: 'inspectLine', input: { lineId, accepted: String(below(20)), reason: 'Bent', terms } },
    {
      type: 'requestShipment',
      input: {
        memberId,
        createdTime: 0,
        items: [...items],
        destination: '{}',
        invoice: null,
        fee: '1',
        feeIsStale: false,
        autoShipBelow: '20',
      },
    },
    pick<Command>([
      { type: 'reviewShipment', input: { id, approve: below(3) > 0 } },
      { type: 'cancelShipment', input: { id, memberId } },
    ]),
    { type: 'sendShipment', input: { id, carrier: 'SF', trackingNumber: '1' } },
    {
      type: pick(['quarantineLot', 'releaseLot', 'releaseLot', 'writeOffLot']),
      input: { lotId, reason: 'Recall', operator: 'first' },
    },
  ]);
}

const sum = (amounts: bigint[]) => amounts.reduce((total, amount) => total + amount, 0n);
const allHoldings = ({ warehouse }: ExchangeState) =>
  [...warehouse.holdings.values()].flatMap((members) => [...members.values()].flat());

const allArrears = ({ balances }: ExchangeState) =>
  sum([...balances.values()].flatMap((units) => [...units.values()].map(({ storageFee }) => storageFee)));

/** Every way in which the pieces fail to add up. */
function imbalances(state: ExchangeState) {
  const { lots, lines, shipments } = state.warehouse;
  const holdings = allHoldings(state);
  const pairs = [...lots.values()].map((lot): [string, bigint, bigint] => {
    const held = sum(holdings.filter(({ lotId }) => lotId === lot.id).map(({ quantity }) => quantity));
    return [`lot ${lot.id}`, lot.accepted, held + lot.shipped + lot.writtenOff];
  });
  const offers = [...state.warehouse.offers.values()].flat();
  const offeredIn = (isCounted: (offer: OfferRecord) => boolean) =>
    sum(offers.filter(isCounted).map(({ quantity }) => quantity));
  const askOf = ({ orderId }: OfferRecord) => state.openOrders.find(orderId);
  for (const offer of offers) {
    const backing = offeredIn(({ orderId }) => orderId === offer.orderId);
    pairs.push([`ask ${offer.orderId}`, askOf(offer)?.remaining ?? 0n, backing]);
    if (lots.get(offer.lotId)?.status !== 'AVAILABLE')
      pairs.push(['offered in quarantine', offer.quantity, 0n]);
  }
  for (const { lotId, memberId, offered } of holdings) {
    const inAsks = offeredIn((offer) => offer.lotId === lotId && askOf(offer)?.order.memberId === memberId);
    pairs.push([`offered of lot ${lotId}`, offered, inAsks]);
  }
  for (const memberId of MEMBERS) {
    const balances = state.balances.get(memberId);
    for (const unit of UNITS) {
      const isOwn = (row: { memberId: number; unit: string | null }) =>
        row.memberId === memberId && row.unit === unit;
      const own = holdings.filter(isOwn);
      const inLots = (status: string) =>
        sum(own.filter(({ lotId }) => lots.get(lotId)?.status === status).map(({ quantity }) => quantity));
      const asked = sum(
        state.openOrders
          .of(memberId, `${unit}/CNY`)
          .filter(({ order }) => order.direction === 'SELL')
          .map(({ remaining }) => remaining),
      );
      const packed = sum(
        [...shipments.values()].flatMap(({ items, memberId: owner }) =>
          items.filter((item) => isOwn({ ...item, memberId: owner })).map(({ quantity }) => quantity),
        ),
      );
      const { available = 0n, frozen = 0n, toReleased = 0n, storageFee = 0n } = balances?.get(unit) ?? {};
      pairs.push(
        ['spendable', available + frozen, inLots('AVAILABLE')],
        [
          'to be released',
          toReleased,
          inLots('QUARANTINED') + sum([...lines.values()].filter(isOwn).map(({ counted }) => counted)),
        ],
        ['frozen', frozen, asked + packed],
        ['offered', sum(own.map(({ offered }) => offered)), asked],
        ['reserved', sum(own.map(({ reserved }) => reserved)), packed],
        ['arrears beside free CNY', storageFee * (balances?.get('CNY')?.available ?? 0n), 0n],
      );
    }
  }
  return pairs.filter(([, here, there]) => here !== there);
}

/** What shipments have paid for the nights up to which they say that they are billed. */
function paidByShipments(shipments: ShipmentRecord[], lots: Map<number, LotRecord>) {
  return sum(
    shipments.flatMap(({ items, sinceDay, billedThrough }) =>
      items.map(({ lotId, quantity }) => {
        const { receivedDay, freeDays, storageFeePerDay } = lots.get(lotId) ?? expect.unreachable();
        const nights = Math.max(0, billedThrough + 1 - Math.max(sinceDay, receivedDay + freeDays));
        return quantity * storageFeePerDay * BigInt(nights);
      }),
    ),
  );
}

/** What one midnight costs everybody, worked out the slow way. */
function feeAt(state: ExchangeState, midnight: number) {
  return sum(
    allHoldings(state).map(({ lotId, quantity, reserved }) => {
      const { receivedTime, freeDays, storageFeePerDay } = openLot(state.warehouse, lotId);
      return midnight > receivedTime + freeDays * DAY_MS ? (quantity - reserved) * storageFeePerDay : 0n;
    }),
  );
}

test.each([11, 222, 3333, 44_444, 555_555])(
  'pieces and storage fees add up after every command (seed %i)',
  (seed) => {
    const choices = seededChoices(seed);
    const core = bareCore();
    const { state, must } = core;
    must('saveAsset', { unit: 'CNY', kind: 'CURRENCY', scale: 8 });
    for (const unit of UNITS) {
      must('saveAsset', { unit, kind: 'PART', scale: 0 });
      must('createMarket', { base: unit, quote: 'CNY', priceScale: 2, amountScale: 0, takerFee: '0.002' });
    }
    for (const memberId of MEMBERS) core.addMember(memberId, { CNY: '100' });

    let now = 10 * DAY_MS;
    const kinds = new Set<string>();
    for (let step = 0; step < 700; step += 1) {
      const earlier = now;
      now += choices.below(25) === 0 ? choices.below(3 * DAY_MS) : 1000;
      let due = 0n;
      const firstMidnight = (Math.floor((earlier + SHANGHAI_MS) / DAY_MS) + 1) * DAY_MS - SHANGHAI_MS;
      for (let midnight = firstMidnight; midnight <= now; midnight += DAY_MS) due += feeAt(state, midnight);

      const shipments = [...state.warehouse.shipments.values()];
      const lots = new Map(state.warehouse.lots);
      const paidByShipmentsBefore = paidByShipments(shipments, lots);
      const arrearsBefore = allArrears(state);
      const command = randomCommand(state, choices);
      const before = step % 10 === 0 && now < firstMidnight ? plainState(state) : null;
      const context = beginBatch(state, now);
      const { ok } = applyCommand(context, command);
      const changes = toChangeSet(context.changes);
      const mayChange = ok || now >= firstMidnight;
      expect(mayChange ? [] : Object.values(changes).flat()).toEqual([]);
      if (before && !ok) expect(plainState(state)).toEqual(before);
      const rest = beginBatch(state, now);
      applyCommand(rest, { type: 'billStorage', input: {} });
      const transfers = [...changes.transfers, ...rest.changes.transfers];
      const paid = sum(transfers.filter(({ kind }) => kind === 'STORAGE_FEE').map(({ amount }) => amount));
      expect(paid + allArrears(state) - arrearsBefore).toBe(
        due + paidByShipments(shipments, lots) - paidByShipmentsBefore,
      );
      expect(imbalances(state)).toEqual([]);
      for (const { kind } of transfers) kinds.add(kind);
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(['TRADE', 'DELIVERY', 'QUARANTINE', 'CONSIGNMENT_RETURN', 'STORAGE_FEE']),
    );
  },
);

test.each([
  ['Asia/Shanghai', '2030-03-01T23:59:59+08:00', '2030-03-02T00:00+08:00'],
  ['America/New_York', '2024-03-10T00:00-05:00', '2024-03-11T00:00-04:00'],
  ['America/Sao_Paulo', '2018-11-03T12:00-03:00', '2018-11-04T01:00-02:00'],
  ['Pacific/Kiritimati', '2030-01-01T00:00+14:00', '2030-01-02T00:00+14:00'],
])('in %s the day of %s ends at %s', (timezone, time, end) => {
  expect(endOfDay(dayOf(Date.parse(time), timezone), timezone)).toBe(Date.parse(end));
});

test('date codes order by year and week, however they are written', () => {
  const oldestFirst = ['mixed', '9952', '0101', '2024', '24+', '2024-05', '2412', '202413', '2501+'];
  expect(oldestFirst.toReversed().sort((left, right) => dateCodeWeek(left) - dateCodeWeek(right))).toEqual(
    oldestFirst,
  );
});
