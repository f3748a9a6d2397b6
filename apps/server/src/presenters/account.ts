import {
  formatUnits,
  formatUnitsOrNull,
  type DetailedOrder,
  type Fill,
  type Order,
  type Wallet,
} from '@partbook/contracts';
import { withdrawableOf } from '../core/ledger/ledger';
import type { BalanceRecord } from '../core/ledger/records';
import type { AssetRecord, MarketRecord } from '../core/listings/records';
import type { OrderRecord, TradeRecord } from '../core/trading/records';
import type { Views } from '../views/views';

export function presentOrder(order: OrderRecord, { baseScale, quoteScale }: MarketRecord): Order {
  return {
    orderId: String(order.id),
    clientOrderId: order.clientOrderId,
    symbol: order.symbol,
    direction: order.direction,
    type: order.type,
    timeInForce: order.timeInForce,
    price: formatUnitsOrNull(order.price, quoteScale),
    amount: formatUnits(order.amount, order.amountIn === 'BASE' ? baseScale : quoteScale),
    amountIn: order.amountIn,
    lotId: order.lotId === null ? null : String(order.lotId),
    minDateCode: order.minDateCode,
    stopPrice: formatUnitsOrNull(order.stopPrice, quoteScale),
    stopKind: order.stopKind,
    triggeredTime: order.triggeredTime,
    tradedAmount: formatUnits(order.tradedAmount, baseScale),
    turnover: formatUnits(order.turnover, quoteScale),
    fee: formatUnits(order.fee, quoteScale),
    status: order.status,
    cancelReason: order.cancelReason,
    time: order.time,
    updatedTime: order.updatedTime,
  };
}

/** One side of a trade: that of the order with this id. */
export function presentFill(
  trade: TradeRecord,
  orderId: number,
  { baseScale, quoteScale }: MarketRecord,
): Fill {
  const isMaker = trade.makerOrderId === orderId;
  return {
    tradeId: String(trade.id),
    price: formatUnits(trade.price, quoteScale),
    amount: formatUnits(trade.amount, baseScale),
    turnover: formatUnits(trade.turnover, quoteScale),
    fee: formatUnits(isMaker ? trade.makerFee : trade.takerFee, quoteScale),
    role: isMaker ? 'MAKER' : 'TAKER',
    time: trade.time,
    lots: trade.lots.map(({ lotId, dateCode, quantity }) => ({
      lotId: String(lotId),
      dateCode,
      quantity: String(quantity),
    })),
  };
}

export function presentDetailedOrder(
  order: OrderRecord,
  trades: TradeRecord[],
  market: MarketRecord,
): DetailedOrder {
  const detail = trades.map((trade) => presentFill(trade, order.id, market));
  return Object.assign(presentOrder(order, market), { detail });
}

/** With no balance, the wallet of an asset that was never held. */
export function presentWallet(
  { unit, name, kind, scale }: AssetRecord,
  balance: BalanceRecord | undefined,
  views: Views,
): Wallet {
  const arrears = balance?.storageFee ?? 0n;
  return {
    unit,
    name,
    kind,
    available: formatUnits(balance?.available ?? 0n, scale),
    frozen: formatUnits(balance?.frozen ?? 0n, scale),
    toReleased: formatUnits(balance?.toReleased ?? 0n, scale),
    withdrawable: formatUnits(balance ? withdrawableOf(balance) : 0n, scale),
    debt: formatUnits(balance?.debt ?? 0n, scale),
    storageFee: arrears === 0n ? '0' : formatUnits(arrears, views.asset(views.currency).scale),
  };
}
