import { asUnits, type CancelReason, type Resolution, type Units } from '@partbook/contracts';
import type * as Row from '@partbook/prisma/sqlite';
import type { BalanceRecord, Purpose, TransferKind, TransferRecord } from '../core/ledger/records';
import type { AssetRecord, MarketRecord } from '../core/listings/records';
import { asPrice, asRate, type Price, type Rate } from '../core/money';
import type { StandingRecord } from '../core/standing';
import type { CandleRecord, MarketHeadRecord, OrderRecord, TradeRecord } from '../core/trading/records';

// Turns rows as Prisma reads them into the core's records.

export const storedUnits = (text: string): Units => asUnits(BigInt(text));
export const storedPrice = (text: string): Price => asPrice(BigInt(text));
export const storedRate = (text: string): Rate => asRate(BigInt(text));

export function unlessNull<Stored, Value>(
  stored: Stored | null,
  read: (stored: Stored) => Value,
): Value | null {
  return stored === null ? null : read(stored);
}

export function assetFromRow(row: Row.Asset): AssetRecord {
  return {
    ...row,
    minDeposit: storedUnits(row.minDeposit),
    minWithdraw: storedUnits(row.minWithdraw),
    minFee: storedUnits(row.minFee),
    maxFee: storedUnits(row.maxFee),
    autoWithdrawBelow: storedUnits(row.autoWithdrawBelow),
  };
}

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

export function standingFromRow(row: Row.Standing): StandingRecord {
  return { ...row, securityChangedTime: unlessNull(row.securityChangedTime, Number) };
}

export function balanceFromRow(row: Row.Balance): BalanceRecord {
  return {
    ...row,
    available: storedUnits(row.available),
    frozen: storedUnits(row.frozen),
    toReleased: storedUnits(row.toReleased),
    unconfirmed: storedUnits(row.unconfirmed),
    debt: storedUnits(row.debt),
    storageFee: storedUnits(row.storageFee),
  };
}

export function transferFromRow(row: Row.Transfer): TransferRecord {
  return {
    ...row,
    id: Number(row.id),
    fromPurpose: row.fromPurpose as Purpose,
    toPurpose: row.toPurpose as Purpose,
    amount: storedUnits(row.amount),
    kind: row.kind as TransferKind,
    time: Number(row.time),
  };
}

export function orderFromRow({ filed: _filed, ...row }: Row.Order): OrderRecord {
  return {
    ...row,
    id: Number(row.id),
    price: unlessNull(row.price, storedPrice),
    amount: storedUnits(row.amount),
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
