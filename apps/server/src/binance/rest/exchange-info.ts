import { LIMITS, type Market } from '@partbook/contracts';
import type { Services } from '../../modules/services';
import { describeMarket } from '../../modules/trading/markets/queries';
import { mapStreamed } from '../../platform/http/large-replies';
import { padded, PADDED_ZERO, paddedUnits } from '../decimals';
import { SELF_TRADE_MODE } from '../order-shapes';
import type { Parameters } from '../parameters';
import { marketId, readMarkets, symbolStatusOf } from '../symbols';
import type { Operation, Work } from './operation';

/** Binance's lot and notional filters have no way to say "no maximum". */
const NO_MAXIMUM = padded('1000000000000000000');

const LIMIT_TYPES = ['LIMIT', 'LIMIT_MAKER', 'STOP_LOSS_LIMIT', 'TAKE_PROFIT_LIMIT'];
const MARKET_TYPES = ['MARKET', 'STOP_LOSS', 'TAKE_PROFIT'];

function filtersOf(market: Market): object[] {
  const tickSize = paddedUnits(1n, market.priceScale);
  const { amountStep, maxOpenOrders } = market;
  return [
    // Our price limits differ by side, which this filter cannot say. A maximum of zero turns that rule off.
    { filterType: 'PRICE_FILTER', minPrice: tickSize, maxPrice: PADDED_ZERO, tickSize },
    {
      filterType: 'LOT_SIZE',
      minQty: padded(market.minAmount ?? amountStep),
      maxQty: padded(market.maxAmount ?? NO_MAXIMUM),
      stepSize: padded(amountStep),
    },
    {
      filterType: 'NOTIONAL',
      minNotional: padded(market.minTurnover),
      applyMinToMarket: true,
      maxNotional: NO_MAXIMUM,
      applyMaxToMarket: false,
      avgPriceMins: 0,
    },
    ...(maxOpenOrders === null ? [] : [{ filterType: 'MAX_NUM_ORDERS', maxNumOrders: maxOpenOrders }]),
  ];
}

function symbolInfo(market: Market, baseScale: number, permissionSets: string[][]): object {
  const takesMarketOrders = market.enableMarketBuy || market.enableMarketSell;
  return {
    symbol: marketId(market.symbol),
    status: symbolStatusOf(market),
    baseAsset: market.base,
    baseAssetPrecision: baseScale,
    quoteAsset: market.quote,
    quotePrecision: market.quoteScale,
    quoteAssetPrecision: market.quoteScale,
    baseCommissionPrecision: baseScale,
    quoteCommissionPrecision: market.quoteScale,
    orderTypes: [...LIMIT_TYPES, ...(takesMarketOrders ? MARKET_TYPES : [])],
    icebergAllowed: false,
    ocoAllowed: false,
    otoAllowed: false,
    opoAllowed: false,
    quoteOrderQtyMarketAllowed: takesMarketOrders,
    allowTrailingStop: false,
    cancelReplaceAllowed: true,
    amendAllowed: true,
    pegInstructionsAllowed: false,
    isSpotTradingAllowed: true,
    isMarginTradingAllowed: false,
    filters: filtersOf(market),
    permissions: [],
    permissionSets,
    defaultSelfTradePreventionMode: SELF_TRADE_MODE,
    allowedSelfTradePreventionModes: [SELF_TRADE_MODE],
  };
}

function exchangeInfo(services: Services, parameters: Parameters): Work {
  const { markets } = readMarkets(services.views, parameters);
  parameters.choice('permissions', ['SPOT', '["SPOT"]']);
  const permissionSets = parameters.flag('showPermissionSets') === false ? [] : [['SPOT']];
  const requestLimit = {
    rateLimitType: 'RAW_REQUESTS',
    interval: 'MINUTE',
    intervalNum: 1,
    limit: LIMITS.requestsPerMinute,
  };
  return () => ({
    timezone: 'UTC',
    serverTime: Date.now(),
    rateLimits: services.config.limits ? [requestLimit] : [],
    exchangeFilters: [],
    symbols: mapStreamed(markets, ({ rules }) =>
      symbolInfo(describeMarket(services, rules), rules.baseScale, permissionSets),
    ),
  });
}

export const generalOperations: Operation[] = [
  { method: 'GET', path: 'ping', socketMethod: 'ping', read: () => () => ({}) },
  { method: 'GET', path: 'time', socketMethod: 'time', read: () => () => ({ serverTime: Date.now() }) },
  { method: 'GET', path: 'exchangeInfo', socketMethod: 'exchangeInfo', read: exchangeInfo },
];
