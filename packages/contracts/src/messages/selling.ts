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
} as const satisfies Record<string, MessageTexts>;
