import type { MessageTexts } from './message-texts';

export const tradingMessages = {
  unitFormat: { zh: '只能使用大写字母、数字、. 和 -', en: 'Use capital letters, digits, . and -' },
  symbolFormat: { zh: '格式应为 BASE/QUOTE', en: 'Must look like BASE/QUOTE' },
  unknownMarket: { zh: '没有 {symbol} 这个市场', en: 'There is no market {symbol}' },
  unknownAsset: { zh: '没有 {unit} 这个资产', en: 'There is no asset {unit}' },
  noMaker: { zh: '{symbol} 没有做市商', en: '{symbol} has no market maker' },
  candleInFuture: {
    zh: 'K 线不能晚于交易所的当前时间',
    en: "A candle cannot be later than the exchange's clock",
  },
  candleTimeInSeconds: {
    zh: '时间须以毫秒为单位，而不是秒',
    en: 'Give the time in milliseconds, not seconds',
  },
  candlesOutOfOrder: {
    zh: 'K 线须按时间排列，且每分钟最多一根',
    en: 'Each candle must be in a later minute than the one before',
  },
  candleOutOfRange: {
    zh: '开盘价和收盘价须在最低价与最高价之间',
    en: 'The open and the close must be between the low and the high',
  },
  historyOverlaps: {
    zh: '历史须晚于该市场的最后一根 K 线。请在首笔成交之前添加，或先将时钟拨快',
    en: "History must begin after the market's last candle. Add it before the first trade, or advance the clock",
  },
  historyMovesPrice: {
    zh: '市场上还有未成交的委托，历史须以当前最新价结束',
    en: 'The market has open orders, so its history must end at the last price',
  },
  unknownOrder: { zh: '未找到该委托', en: 'There is no such order' },
  priceRequired: { zh: '请输入价格', en: 'Please input a price' },
  notForMarketOrders: { zh: '市价单不能使用此项', en: 'A market order cannot have this' },
  notForLimitOrders: { zh: '限价单的数量须以交易资产计', en: "A limit order's amount is in the base asset" },
  stopPriceRequired: { zh: '请输入触发价', en: 'Please input a stop price' },
  notForStops: { zh: '止盈止损单不能使用此项', en: 'A stop order cannot have this' },
  sellStopInBase: { zh: '止盈止损卖单的数量须以交易资产计', en: "A sell stop's amount is in the base asset" },
  stopMustBeBelow: {
    zh: '触发价须低于最新价 {price}，否则会立即触发',
    en: 'The stop price must be below the last price, {price}, or it would trigger at once',
  },
  stopMustBeAbove: {
    zh: '触发价须高于最新价 {price}，否则会立即触发',
    en: 'The stop price must be above the last price, {price}, or it would trigger at once',
  },
  amountUnchanged: { zh: '该委托的数量已经是 {limit}', en: "The order's amount is already {limit}" },
  amountNotLower: {
    zh: '新数量须小于 {limit}。如需增加，请撤单重下',
    en: 'The new amount must be below {limit}. To raise it, replace the order',
  },
  amountNotAboveTraded: {
    zh: '该委托已成交 {limit}，新数量须大于此数',
    en: 'The order has traded {limit}, and the new amount must be more than that',
  },
  replacementDiffers: {
    zh: '须与被替换的委托相同',
    en: 'Must be the same as in the order that it replaces',
  },
  orderTradedMeanwhile: {
    zh: '该委托已成交 {amount}，请核对后再修改',
    en: 'The order has now traded {amount}. Check it, and try again',
  },
  minDateCodeFormat: {
    zh: '请输入年份和周数（如 2440）或年份（如 24+）',
    en: 'Give a year and a week, such as 2440, or a year, such as 24+',
  },
  conditionsNeedImmediateOrder: {
    zh: '挂单不能指定批次或批号，请使用 IOC 或 FOK',
    en: 'A bid that waits in the book takes any lot and date code. Use IOC or FOK',
  },
  onlyForBuying: { zh: '只有买单可以使用此项', en: 'Only a buy can have this' },
  onlyForParts: { zh: '只有元器件市场可以使用此项', en: "Only a part's market can have this" },
  unknownLot: { zh: '没有 {lotId} 这个批次', en: 'There is no lot {lotId}' },
  lotOfAnotherPart: { zh: '批次 {lotId} 不属于 {unit}', en: 'Lot {lotId} is not of {unit}' },
  notEnoughOfLot: {
    zh: '您在批次 {lotId} 中的可用数量为 {limit}',
    en: 'Your free quantity of lot {lotId} is {limit}',
  },
  amountBelowMinimum: { zh: '数量不能小于 {limit}', en: 'The amount must be at least {limit}' },
  amountAboveMaximum: { zh: '数量不能大于 {limit}', en: 'The amount must be at most {limit}' },
  amountOffStep: { zh: '数量须为 {limit} 的整数倍', en: 'The amount must be a multiple of {limit}' },
  turnoverBelowMinimum: { zh: '成交额不能小于 {limit}', en: 'The total must be at least {limit}' },
  priceBelowMinimum: { zh: '价格不能低于 {limit}', en: 'The price must be at least {limit}' },
  priceAboveMaximum: { zh: '价格不能高于 {limit}', en: 'The price must be at most {limit}' },
  tooManyOpenOrders: {
    zh: '在该市场最多同时挂 {limit} 笔委托',
    en: {
      count: 'limit',
      one: 'You can have at most {limit} open order in this market',
      other: 'You can have at most {limit} open orders in this market',
    },
  },
  tooManyFavourites: {
    zh: '最多自选 {limit} 个市场',
    en: {
      count: 'limit',
      one: 'You can have at most {limit} favourite',
      other: 'You can have at most {limit} favourites',
    },
  },
  tooManySubscriptions: {
    zh: '每个连接最多 {limit} 个订阅',
    en: {
      count: 'limit',
      one: 'A socket has at most {limit} subscription',
      other: 'A socket has at most {limit} subscriptions',
    },
  },
  assetScaleFixed: {
    zh: '{unit} 已存在，且其类型和精度不能更改',
    en: '{unit} exists, and its kind and scale cannot change',
  },
  marketExists: { zh: '与已有的市场 {symbol} 重名', en: 'The name is taken by the market {symbol}' },
  sameAssets: { zh: '交易资产和计价资产不能相同', en: 'The base and quote assets must differ' },
  scalesExceedQuote: {
    zh: '价格与数量的小数位之和不能超过 {limit}',
    en: 'Price and amount decimals together must be at most {limit}',
  },
  minimumAboveMaximum: { zh: '最小值不能大于最大值', en: 'The minimum must not be above the maximum' },
  rulesStrandOrders: {
    zh: '有 {count} 笔挂单不符合新的精度或步长，请先撤销',
    en: {
      count: 'count',
      one: '{count} open order does not fit the new decimals or step. Cancel it first',
      other: '{count} open orders do not fit the new decimals or step. Cancel them first',
    },
  },
  amendKeepsPrice: {
    zh: '保留排队位置时只能减少数量。修改价格请使用 order/cancelReplace',
    en: 'Only the amount can change in place. To change the price, use order/cancelReplace',
  },
} as const satisfies Record<string, MessageTexts>;
