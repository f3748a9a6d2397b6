import type { MessageTexts } from './message-texts';

export const sellingMessages = {
  lotNotHeld: { zh: '您未持有批次 {lotId}', en: 'You hold no pieces of lot {lotId}' },
  lotNotForSale: {
    zh: '批次 {lotId} 正在隔离，暂不能出售',
    en: 'Lot {lotId} is in quarantine, and cannot be offered',
  },
  lotNamedTwice: { zh: '批次 {lotId} 出现了两次', en: 'Lot {lotId} is named twice' },
  tooFewToOffer: {
    zh: '可售数量为 {free}，不足最小交易数量 {step}',
    en: 'You can offer {free}, and this part trades in steps of {step}',
  },
  offerMeetsOwnBid: {
    zh: '该价格会与您自己的买单成交，请先撤销买单或提高价格',
    en: 'This price would meet a bid of your own. Cancel the bid, or ask more',
  },
  offerCutShort: {
    zh: '成交笔数已达单笔委托的上限，其余数量未上架，请重新设置价格',
    en: 'It met as many bids as one order may, so the rest is not on offer. Set its price again',
  },
  offerResultsExpired: {
    zh: '该请求早已处理，其结果不再保留，本次未作任何更改',
    en: 'This request was made too long ago for its results to be kept. Nothing was changed now',
  },
  priceSheetColumns: {
    zh: '没有找到价格。请指定单价列，以及批次编号列或型号列',
    en: 'No prices were found. Choose the column of prices, and that of lot IDs or of part numbers',
  },
  priceUnclear: {
    zh: '无法确定“{cell}”是多少，请按每片单价写作 1250 或 1.25 的形式',
    en: '“{cell}” is no clear price. Write that of one piece, like 1250 or 1.25',
  },
  piecesUnclear: {
    zh: '无法确定“{cell}”是多少片，请写作 1500 的形式',
    en: '“{cell}” is no clear number of pieces. Write it like 1500',
  },
  // The key is in replies, so it keeps its name in any currency.
  priceNotInYuan: {
    zh: '价格的币种不是 {currency}，系统不做换算',
    en: 'The price is not in {currency}, and is not converted',
  },
  rowHasNoPrice: { zh: '没有填写单价', en: 'It has no price' },
  lotIsOtherPart: { zh: '批次 {lotId} 的型号是 {mpn}', en: 'Lot {lotId} is {mpn}' },
  noSuchStock: {
    zh: '您的库存中没有该型号、品牌和批号的批次',
    en: 'You hold no lot with this part number, manufacturer and date code',
  },
  severalLotsFit: {
    zh: '有多个不同的批次符合，请填写批次编号',
    en: 'Several different lots fit. Give the lot ID',
  },
} as const satisfies Record<string, MessageTexts>;
