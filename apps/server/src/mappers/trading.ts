import type { CancelReason, Resolution } from '@partbook/contracts';
import type * as Row from '@partbook/prisma/sqlite';
import type { MarketRecord } from '../core/listings/records';
import {
  NO_LOTS,
  type CandleRecord,
  type MarketHeadRecord,
  type OrderRecord,
  type TradeRecord,
} from '../core/trading/records';
import { storedPrice, storedRate, storedUnits, unlessNull } from './values';

export function marketFromRow(row: Row.Market): MarketRecord {
  return {
    ...row,
    amountStep: storedUnits(row.amountStep),
    makerFee: storedRate(row.makerFee),
    takerFee: storedRate(row.takerFee),
    minAmount: unlessNull(row.minAmount, storedUnits),
    maxAmount: unlessNull(row.maxAmount, storedUnits),
    minTurnover: unlessNull(row.minTurnover, storedUnits),
    minSellPrice: unlessNull(row.minSellPrice, storedPrice),
    maxSellPrice: unlessNull(row.maxSellPrice, storedPrice),
    maxBuyPrice: unlessNull(row.maxBuyPrice, storedPrice),
    marketBand: unlessNull(row.marketBand, storedRate),
  };
}

export function marketHeadFromRow(row: Row.MarketHead): MarketHeadRecord {
  return { symbol: row.symbol, seq: Number(row.seq), lastPrice: unlessNull(row.lastPrice, storedPrice) };
}

export function orderFromRow(row: Row.Order): OrderRecord {
  return {
    ...row,
    id: Number(row.id),
    price: unlessNull(row.price, storedPrice),
    amount: storedUnits(row.amount),
    lotId: unlessNull(row.lotId, Number),
    sequence: unlessNull(row.sequence, Number),
    stopPrice: unlessNull(row.stopPrice, storedPrice),
    priceCap: unlessNull(row.priceCap, storedPrice),
    afterTradeId: unlessNull(row.afterTradeId, Number),
    triggeredTime: unlessNull(row.triggeredTime, Number),
    makerFee: storedRate(row.makerFee),
    takerFee: storedRate(row.takerFee),
    tradedAmount: storedUnits(row.tradedAmount),
    turnover: storedUnits(row.turnover),
    fee: storedUnits(row.fee),
    cancelReason: row.cancelReason as CancelReason | null,
    time: Number(row.time),
    updatedTime: Number(row.updatedTime),
  };
}

export function tradeFromRow(row: Row.Trade): TradeRecord {
  return {
    ...row,
    id: Number(row.id),
    price: storedPrice(row.price),
    amount: storedUnits(row.amount),
    turnover: storedUnits(row.turnover),
    makerOrderId: Number(row.makerOrderId),
    takerOrderId: Number(row.takerOrderId),
    makerFee: storedUnits(row.makerFee),
    takerFee: storedUnits(row.takerFee),
    time: Number(row.time),
    lots: NO_LOTS,
  };
}

export function candleFromRow(row: Row.Candle): CandleRecord {
  return {
    ...row,
    resolution: row.resolution as Resolution,
    time: Number(row.time),
    open: storedPrice(row.open),
    high: storedPrice(row.high),
    low: storedPrice(row.low),
    close: storedPrice(row.close),
    previousClose: unlessNull(row.previousClose, storedPrice),
    volume: storedUnits(row.volume),
    turnover: storedUnits(row.turnover),
  };
}
