import type { CancelReason, Fill, Order } from '@partbook/contracts';
import type { MarketRecord } from '../../core/listings/records';
import { minus, plus } from '../../core/money';
import type { OrderRecord, OrderStep, TradeRecord } from '../../core/trading/records';
import { presentFill, presentOrder } from '../../presenters/account';
import { padded, PADDED_ZERO } from '../decimals';
import { MADE_UP_CLIENT_ID, orderFields, workingTimeOf } from '../order-shapes';

const CLOSING_EXECUTIONS: Partial<Record<CancelReason, string>> = {
  REQUESTED: 'CANCELED',
  REPLACED: 'CANCELED',
  SELF_TRADE: 'TRADE_PREVENTION',
};

/** What one commit did to one order. */
interface Happened {
  isNew: boolean;
  trades: TradeRecord[];
  steps: OrderStep[];
}

interface Particulars {
  fill?: Fill & { unit: string };
  /** The client id that the order had before an amendment. */
  formerId?: string;
}

/** A commit holds only an order's last state. Binance reports each step, so they are undone from the last to the first. */
export function executionReports(
  final: OrderRecord,
  { isNew, trades, steps }: Happened,
  rules: MarketRecord,
): object[] {
  const reports: object[] = [];
  let order = final;
  function report(execution: string, time: number, particulars: Particulars = {}): void {
    reports.push(executionReport(presentOrder(order, rules), execution, time, particulars));
  }

  if (final.cancelReason) {
    report(CLOSING_EXECUTIONS[final.cancelReason] ?? 'EXPIRED', final.updatedTime);
    order = { ...order, status: 'TRADING', cancelReason: null };
  }
  for (const event of [...trades, ...steps]
    .sort((left, right) => momentOf(left) - momentOf(right))
    .reverse()) {
    if (!('kind' in event)) {
      report('TRADE', event.time, { fill: { ...presentFill(event, final.id, rules), unit: rules.quote } });
      const [tradedAmount, turnover] = [
        minus(order.tradedAmount, event.amount),
        minus(order.turnover, event.turnover),
      ];
      order = { ...order, status: 'TRADING', tradedAmount, turnover };
    } else if (event.kind === 'AMENDED') {
      const clientOrderId = event.formerClientOrderId;
      report('REPLACED', event.time, { formerId: clientOrderId ?? MADE_UP_CLIENT_ID + final.id });
      order = { ...order, amount: plus(order.amount, event.loweredBy), clientOrderId };
    } else {
      // A stop is new a second time, now as a working order.
      report('NEW', event.time);
      order = { ...order, triggeredTime: null };
    }
  }
  if (isNew) report('NEW', final.time);
  return reports.reverse();
}

/** A step lies between the trade before it and the next. */
function momentOf(event: TradeRecord | OrderStep): number {
  return 'kind' in event ? event.afterTradeId + 0.5 : event.id;
}

function executionReport(
  order: Order,
  execution: string,
  time: number,
  { fill, formerId }: Particulars,
): object {
  const fields = orderFields(order);
  const workingTime = workingTimeOf(order);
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
    P: padded(order.stopPrice),
    F: PADDED_ZERO,
    g: fields.orderListId,
    C: execution === 'CANCELED' ? fields.clientOrderId : (formerId ?? ''),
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
    w: order.status === 'TRADING' && workingTime !== null,
    m: fill?.role === 'MAKER',
    M: false,
    O: order.time,
    Z: fields.cummulativeQuoteQty,
    Y: padded(fill?.turnover ?? null),
    Q: fields.origQuoteOrderQty,
    W: workingTime ?? undefined,
    V: fields.selfTradePreventionMode,
  };
}
