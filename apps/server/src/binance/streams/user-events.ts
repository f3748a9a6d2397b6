import { LIMITS, type Fill, type Order } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import { minus, plus } from '../../core/money';
import type { OrderRecord, TradeRecord } from '../../core/trading/records';
import { chunksOf } from '../../platform/time-slices';
import type { MemberChanges } from '../../feed/member-changes';
import { SetMap } from '../../feed/set-map';
import { presentFill, presentOrder, presentWallet } from '../../presenters/account';
import type { Views } from '../../views/views';
import type { Commit } from '../../writer/events';
import { padded, PADDED_ZERO } from '../decimals';
import { orderFields } from '../order-shapes';

const CLOSING_EXECUTIONS: Record<string, string> = { REQUESTED: 'CANCELED', SELF_TRADE: 'TRADE_PREVENTION' };

/** More than one commit can hold for a member, so that execution ids rise with the commits' numbers. */
const EXECUTIONS_A_COMMIT = 100_000;

/** What one commit means for one member, as Binance's user data events. */
export function* userEvents(views: Views, commit: Commit, changes: MemberChanges): Generator<object> {
  const tradesOf = new SetMap<number, TradeRecord>();
  for (const { orderId, trade } of changes.fills) tradesOf.add(orderId, trade);
  let executionId = commit.commitNumber * EXECUTIONS_A_COMMIT;
  for (const order of changes.orders) {
    const { rules } = views.market(order.symbol);
    for (const report of executionReports(order, [...tradesOf.get(order.id)], commit, rules)) {
      executionId += 1;
      yield Object.assign(report, { I: executionId });
    }
  }

  for (const balances of chunksOf(changes.balances, LIMITS.socketMessageRecords)) {
    const wallets = balances.map((balance) => presentWallet(views.asset(balance.unit), balance, views));
    const positions = wallets.map(({ unit, available, frozen }) => ({
      a: unit,
      f: padded(available),
      l: padded(frozen),
    }));
    yield { e: 'outboundAccountPosition', E: commit.time, u: commit.time, B: positions };
  }
}

/** A commit holds only an order's last state. Binance reports each step, so the steps are worked out again. */
function executionReports(
  final: OrderRecord,
  trades: TradeRecord[],
  commit: Commit,
  rules: MarketRecord,
): object[] {
  let order: OrderRecord = { ...final, status: 'TRADING', cancelReason: null };
  for (const trade of trades) order = withTrade(order, trade, minus);

  const reports: object[] = [];
  const report = (execution: string, time: number, fill?: Fill): void => {
    reports.push(
      executionReport(presentOrder(order, rules), execution, time, fill && { ...fill, unit: rules.quote }),
    );
  };
  if (final.id >= commit.firstOrderId) report('NEW', final.time);
  for (const trade of trades) {
    order = withTrade(order, trade, plus);
    if (trade === trades.at(-1) && final.status === 'COMPLETED') order = final;
    report('TRADE', trade.time, presentFill(trade, final.id, rules));
  }
  order = final;
  if (final.cancelReason) report(CLOSING_EXECUTIONS[final.cancelReason] ?? 'EXPIRED', final.updatedTime);
  // An ask that lost one of its lots is smaller and keeps its place, as an amended order does on Binance.
  if (reports.length === 0) report('REPLACED', final.updatedTime);
  return reports;
}

function withTrade(order: OrderRecord, trade: TradeRecord, combine: typeof plus): OrderRecord {
  return {
    ...order,
    tradedAmount: combine(order.tradedAmount, trade.amount),
    turnover: combine(order.turnover, trade.turnover),
  };
}

function executionReport(
  order: Order,
  execution: string,
  time: number,
  fill?: Fill & { unit: string },
): object {
  const fields = orderFields(order);
  return {
    e: 'executionReport',
    E: time,
    s: fields.symbol,
    c: fields.clientOrderId,
    S: fields.side,
    o: fields.type,
    f: fields.timeInForce,
    q: fields.origQty,
    p: fields.price,
    P: PADDED_ZERO,
    F: PADDED_ZERO,
    g: fields.orderListId,
    C: execution === 'CANCELED' ? fields.clientOrderId : '',
    x: execution,
    X: fields.status,
    r: 'NONE',
    i: fields.orderId,
    l: padded(fill?.amount ?? null),
    z: fields.executedQty,
    L: padded(fill?.price ?? null),
    n: fill ? padded(fill.fee) : '0',
    N: fill?.unit ?? null,
    T: time,
    t: fill ? Number(fill.tradeId) : -1,
    w: order.status === 'TRADING',
    m: fill?.role === 'MAKER',
    M: false,
    O: order.time,
    Z: fields.cummulativeQuoteQty,
    Y: padded(fill?.turnover ?? null),
    Q: fields.origQuoteOrderQty,
    W: order.time,
    V: fields.selfTradePreventionMode,
  };
}
