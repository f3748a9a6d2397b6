import type { AssetKind, Units } from '@partbook/contracts';
import type { Price, Rate } from '../money';

export interface AssetRecord {
  readonly unit: string;
  readonly name: string;
  readonly kind: AssetKind;
  readonly scale: number;
  readonly minDeposit: Units;
  readonly minWithdraw: Units;
  readonly minFee: Units;
  readonly maxFee: Units;
  readonly autoWithdrawBelow: Units;
  readonly isSiteCurrency: boolean;
}

/** A null limit is no limit. */
export interface MarketRecord {
  readonly symbol: string;
  readonly base: string;
  readonly quote: string;
  readonly baseScale: number;
  readonly quoteScale: number;
  readonly priceScale: number;
  readonly amountScale: number;
  readonly amountStep: Units;
  readonly makerFee: Rate;
  readonly takerFee: Rate;
  readonly minAmount: Units | null;
  readonly maxAmount: Units | null;
  readonly minTurnover: Units | null;
  readonly minSellPrice: Price | null;
  readonly maxSellPrice: Price | null;
  readonly maxBuyPrice: Price | null;
  readonly enableMarketBuy: boolean;
  readonly enableMarketSell: boolean;
  readonly marketBand: Rate | null;
  readonly maxOpenOrders: number | null;
  readonly halted: boolean;
}
