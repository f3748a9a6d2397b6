import type { MessageTexts } from './message-texts';

export const wantMessages = {
  targetPriceDecimals: { zh: '目标单价最多 6 位小数', en: 'A target price has at most 6 decimals' },
  tooManyWants: {
    zh: '同时最多发布 {limit} 条找货需求，请先撤回不再需要的',
    en: 'The limit of open wants is {limit}. Withdraw some that you no longer need',
  },
  unknownWant: { zh: '没有这条找货需求', en: 'There is no such want' },
  wantOffered: {
    zh: '您要找的 {mpn}（{maker}，{grade} 级）有货了：可买 {quantity} 片，单价 {currencySign}{price} 起。现货不作保留，先到先得。',
    en: '{mpn} ({maker}, grade {grade}), which you asked for, is now on offer: you can buy {quantity}, from {currencySign}{price} each. Nothing is held for you.',
  },
  wantOfferedByValue: {
    zh: '您要找的 {wanted} 有货了：{mpn}（{maker}，{grade} 级）可买 {quantity} 片，单价 {currencySign}{price} 起。现货不作保留，先到先得。',
    en: 'You asked for {wanted}. {mpn} ({maker}, grade {grade}) is now on offer: you can buy {quantity}, from {currencySign}{price} each. Nothing is held for you.',
  },
  wantsOffered: {
    zh: '您有 {count} 条找货需求有货了，包括 {examples}。现货不作保留，先到先得。',
    en: '{count} of your wants are now on offer, including {examples}. Nothing is held for you.',
  },
} as const satisfies Record<string, MessageTexts>;
