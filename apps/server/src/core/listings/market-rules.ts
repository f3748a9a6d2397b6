import { formatUnits, formatUnitsOrNull, LIMITS, RATE_SCALE, type MarketRules } from '@partbook/contracts';
import { asPrice, asRate, type Price } from '../money';
import type { Outcome } from '../outcome';
import { DecimalReader } from './decimal-reader';
import type { MarketRecord } from './records';

export type MarketIdentity = Pick<MarketRecord, 'symbol' | 'base' | 'quote' | 'baseScale' | 'quoteScale'>;

export function smallestStep(amountScale: number): string {
  return formatUnits(1n, amountScale);
}

export function defaultRules(priceScale: number, amountScale: number): MarketRules {
  return {
    priceScale,
    amountScale,
    amountStep: smallestStep(amountScale),
    makerFee: '0',
    takerFee: '0',
    minAmount: null,
    maxAmount: null,
    minTurnover: null,
    minSellPrice: null,
    maxSellPrice: null,
    maxBuyPrice: null,
    enableMarketBuy: true,
    enableMarketSell: true,
    marketBand: '0.05',
    maxOpenOrders: LIMITS.openOrdersInMarket,
    halted: false,
  };
}

/** A market's rules as decimal strings. */
export function formatRules(market: MarketRecord): MarketRules {
  const { baseScale, quoteScale } = market;
  return {
    priceScale: market.priceScale,
    amountScale: market.amountScale,
    amountStep: formatUnits(market.amountStep, baseScale),
    makerFee: formatUnits(market.makerFee, RATE_SCALE),
    takerFee: formatUnits(market.takerFee, RATE_SCALE),
    minAmount: formatUnitsOrNull(market.minAmount, baseScale),
    maxAmount: formatUnitsOrNull(market.maxAmount, baseScale),
    minTurnover: formatUnitsOrNull(market.minTurnover, quoteScale),
    minSellPrice: formatUnitsOrNull(market.minSellPrice, quoteScale),
    maxSellPrice: formatUnitsOrNull(market.maxSellPrice, quoteScale),
    maxBuyPrice: formatUnitsOrNull(market.maxBuyPrice, quoteScale),
    enableMarketBuy: market.enableMarketBuy,
    enableMarketSell: market.enableMarketSell,
    marketBand: formatUnitsOrNull(market.marketBand, RATE_SCALE),
    maxOpenOrders: market.maxOpenOrders,
    halted: market.halted,
  };
}

export function readRules(identity: MarketIdentity, rules: MarketRules): Outcome<MarketRecord> {
  const { symbol, base, quote, baseScale, quoteScale } = identity;
  const reader = new DecimalReader();
  const priceLimit = (field: 'minSellPrice' | 'maxSellPrice' | 'maxBuyPrice'): Price | null => {
    const units = reader.optional(field, rules[field], quoteScale);
    return units === null ? null : asPrice(units);
  };
  const band = reader.optional('marketBand', rules.marketBand, RATE_SCALE);

  if (rules.amountScale > baseScale)
    reader.fault('amountScale', { key: 'atMost', values: { limit: baseScale } });
  if (rules.priceScale + rules.amountScale > quoteScale) {
    reader.fault('priceScale', { key: 'scalesExceedQuote', values: { limit: quoteScale } });
  }
  const market: MarketRecord = {
    symbol,
    base,
    quote,
    baseScale,
    quoteScale,
    priceScale: rules.priceScale,
    amountScale: rules.amountScale,
    amountStep: reader.units('amountStep', rules.amountStep, baseScale, rules.amountScale),
    makerFee: asRate(reader.units('makerFee', rules.makerFee, RATE_SCALE)),
    takerFee: asRate(reader.units('takerFee', rules.takerFee, RATE_SCALE)),
    minAmount: reader.optional('minAmount', rules.minAmount, baseScale),
    maxAmount: reader.optional('maxAmount', rules.maxAmount, baseScale),
    minTurnover: reader.optional('minTurnover', rules.minTurnover, quoteScale),
    minSellPrice: priceLimit('minSellPrice'),
    maxSellPrice: priceLimit('maxSellPrice'),
    maxBuyPrice: priceLimit('maxBuyPrice'),
    enableMarketBuy: rules.enableMarketBuy,
    enableMarketSell: rules.enableMarketSell,
    marketBand: band === null ? null : asRate(band),
    maxOpenOrders: rules.maxOpenOrders,
    halted: rules.halted,
  };
  reader.requireOrdered('minAmount', market.minAmount, market.maxAmount);
  reader.requireOrdered('minSellPrice', market.minSellPrice, market.maxSellPrice);
  return reader.outcome(market);
}
