import type { MessageTexts } from './message-texts';

export const noticeMessages = {
  notificationSubject: { zh: '【{site}】账户通知', en: '[{site}] News about your account' },
  alertSubject: { zh: '【{site}】运营告警', en: '[{site}] An operator is needed' },
  accountSuspended: {
    zh: '您的账户已被暂停使用，挂单已撤销。暂停期间不能交易、充值、提现或提货，资产仍归您所有。请联系客服。',
    en: 'Your account is suspended, and its open orders are cancelled. You cannot trade, deposit, withdraw or take delivery, but your assets are still yours. Please contact support.',
  },
  suspensionLifted: {
    zh: '您的账户已恢复使用。暂停时撤销的挂单不会恢复。',
    en: 'Your account is no longer suspended. Orders that the suspension cancelled stay cancelled.',
  },
  // Digests have replaced these three, which stored notifications still name.
  bidFilled: {
    zh: '您求购的 {unit}已全部成交：{quantity} 片，单价 {currencySign}{price}。货在仓库，可随时申请提货。',
    en: 'Your bid for {unit} is filled: {quantity} at {currencySign}{price} each. Your purchase is in the warehouse, ready for delivery.',
  },
  bidPartlyFilled: {
    zh: '您求购的 {unit}已成交 {quantity} 片（共 {wanted} 片），单价 {currencySign}{price}。全部成交时会再通知您。',
    en: 'Your bid for {unit} has bought {quantity} of {wanted} at {currencySign}{price} each. We will tell you again when it is filled.',
  },
  bidsFilled: {
    zh: '您求购 {unit}的 {bids} 笔买单共成交 {quantity} 片。货在仓库，可随时申请提货。',
    en: '{bids} of your bids for {unit} have bought {quantity} in all. Your purchase is in the warehouse, ready for delivery.',
  },
  channelOff: { zh: '本站未开通此发送方式', en: 'This site cannot send messages that way' },
} as const satisfies Record<string, MessageTexts>;
