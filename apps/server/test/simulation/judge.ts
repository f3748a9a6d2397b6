import { expect } from 'vitest';
import { runAudit } from '../../src/modules/operations/audit/audit';
import type { Database, Queries } from '../../src/platform/database/database';
import type { Books } from './model/books';
import { MEMBERS } from './moves/dice';

const APPROVED = 2;

/** One line for each balance, open item and holding, so that a difference reads well. */
const line = (...cells: unknown[]) => cells.join(' ');

function balanceLine(member: number, unit: string, figures: Record<string, unknown>) {
  const nonZero = Object.entries(figures).filter(([, figure]) => String(figure) !== '0');
  return nonZero.length > 0 ? [line('balance', member, unit, ...nonZero.flat())] : [];
}

function linesOfModel(books: Books) {
  const balances = MEMBERS.flatMap((member) =>
    [...books.assets.keys()].flatMap((unit) =>
      balanceLine(member, unit, {
        available: books.available(member, unit),
        frozen: books.frozen(member, unit),
        toReleased: books.toReleased(member, unit),
        unconfirmed: books.unconfirmed(member, unit),
        debt: books.debts.of(member, unit),
        storageFee: books.arrears.of(member, unit),
      }),
    ),
  );
  return [
    ...balances,
    ...books.orders.map(({ id, member, market, buys, price, left, stop }) =>
      line('order', id, member, market.symbol, buys ? 'BUY' : 'SELL', price, left, stop?.price),
    ),
    ...books.orders.flatMap(({ id, price, items, stop }) =>
      items.map(({ lot, quantity }) =>
        stop ? line('bound', id, lot.id, quantity) : line('offer', id, lot.id, price, quantity),
      ),
    ),
    ...books.lots.flatMap((lot) =>
      [...lot.shares].map(([member, held]) =>
        line(
          'holding',
          lot.id,
          member,
          held,
          books.reserved(member, lot),
          books.offered(member, lot),
          books.bound(member, lot),
        ),
      ),
    ),
    ...books.purchases.map(({ id, linesDone, total, shipment }) =>
      line('purchase', id, linesDone, total, shipment),
    ),
    ...books.withdrawals.map(({ id, amount, approved, signed }) =>
      line('withdrawal', id, amount, approved, signed),
    ),
    ...books.shipments.map(({ id, approved }) => line('shipment', id, approved)),
    ...books.losses.map(({ correction, member, pieces }) => line('loss', correction, member, pieces)),
    ...books.claims.map(({ id, isOpen, pieces, refund, charge }) =>
      line('claim', id, isOpen, pieces, refund, charge),
    ),
  ];
}

async function linesOfTables(queries: Queries) {
  const open = { where: { open: true } };
  const balances = (await queries.balance.findMany()).flatMap((row) => {
    const { available, frozen, toReleased, unconfirmed, debt, storageFee } = row;
    return balanceLine(row.memberId, row.unit, {
      available,
      frozen,
      toReleased,
      unconfirmed,
      debt,
      storageFee,
    });
  });
  return [
    ...balances,
    ...(await queries.order.findMany(open)).map(({ id, memberId, symbol, direction, price, ...order }) =>
      line(
        'order',
        id,
        memberId,
        symbol,
        direction,
        price ?? order.priceCap ?? 0,
        BigInt(order.amount) - BigInt(order.tradedAmount),
        order.triggeredTime === null ? order.stopPrice : null,
      ),
    ),
    ...(await queries.offer.findMany(open)).map(({ orderId, lotId, price, quantity }) =>
      line('offer', orderId, lotId, price, quantity),
    ),
    ...(await queries.boundLot.findMany(open)).map(({ orderId, lotId, quantity }) =>
      line('bound', orderId, lotId, quantity),
    ),
    ...(await queries.holding.findMany(open)).map(({ lotId, memberId, quantity, reserved, offered, bound }) =>
      line('holding', lotId, memberId, quantity, reserved, offered, bound),
    ),
    ...(await queries.purchase.findMany()).map(({ id, linesDone, goods, fees, shipmentId }) =>
      line('purchase', id, linesDone, BigInt(goods) + BigInt(fees), shipmentId),
    ),
    ...(await queries.withdrawal.findMany(open)).map(({ id, amount, status, nonce }) =>
      line('withdrawal', id, amount, status === APPROVED, nonce !== null),
    ),
    ...(await queries.shipment.findMany(open)).map(({ id, status }) =>
      line('shipment', id, status === APPROVED),
    ),
    ...(await queries.correctionShare.findMany(open)).map(({ correctionId, memberId, lost, restored }) =>
      line('loss', correctionId, memberId, BigInt(lost) - BigInt(restored)),
    ),
    ...(await queries.claim.findMany()).map(({ id, status, amount, consignorAmount, ...claim }) => {
      const isOpen = status === 'OPEN';
      return line(
        'claim',
        id,
        isOpen,
        isOpen ? claim.quantity : claim.refundedQuantity,
        amount,
        consignorAmount,
      );
    }),
  ];
}

export async function expectTablesToMatch(database: Database, books: Books) {
  const stored = await database.snapshot(linesOfTables);
  expect(stored.sort(), 'The tables differ from the model').toEqual(linesOfModel(books).sort());
}

/** The checks whose cost grows with the history. */
export async function expectHistoryToMatch(database: Database, books: Books, storedKeys: Iterable<string>) {
  const { prisma } = database;
  expect(await runAudit(database), 'The audit failed').toEqual({ ok: true, problems: [] });

  const idempotencyKeys = await prisma.idempotencyKey.findMany({ select: { key: true } });
  expect(idempotencyKeys.map(({ key }) => key).sort(), 'The idempotency keys differ').toEqual(
    [...storedKeys].sort(),
  );
  for (const [table, made] of Object.entries(books.made)) {
    const rows = prisma[table as 'order'];
    expect(await rows.count(), `The ${table} table lost or doubled a row`).toBe(made);
  }

  const decisions = (await prisma.operatorDecision.findMany({ orderBy: { id: 'asc' } })).map((row) =>
    line(row.kind, row.unit, row.amount, row.operator, row.approver),
  );
  expect(decisions, "The operators' decisions differ from the model's").toEqual(
    books.decisions.map(({ kind, unit, amount, operator, approver }) =>
      line(kind, unit, amount, operator, approver),
    ),
  );

  const tradeLots = (await prisma.tradeLot.findMany()).map((row) =>
    line(row.tradeId, row.lotId, row.buyerId, row.sellerId, row.price, row.quantity),
  );
  const fills = books.fills.map(({ trade, lot, buyer, seller, price, quantity }) =>
    line(trade, lot.id, buyer, seller, price, quantity),
  );
  expect(tradeLots.sort(), "The trades' lots differ from the model's").toEqual(fills.sort());

  const fees = await prisma.transfer.findMany({
    where: { OR: [{ toPurpose: 'FEES' }, { fromPurpose: 'FEES' }] },
    select: { unit: true, amount: true, toPurpose: true },
  });
  for (const [unit, earned] of books.fees) {
    const total = fees
      .filter((fee) => fee.unit === unit)
      .reduce((sum, { amount, toPurpose }) => sum + BigInt(amount) * (toPurpose === 'FEES' ? 1n : -1n), 0n);
    expect(total, `The fees in ${unit} differ from the model's`).toBe(earned);
  }
}
