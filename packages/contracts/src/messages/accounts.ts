import type { Translated } from '../language';

export const accountMessages = {
  tooManyAttempts: {
    zh: '尝试次数过多，请 {minutes} 分钟后再试',
    en: 'Too many attempts. Please try again in {minutes} min',
  },
  fundPasswordRequired: { zh: '请输入资金密码', en: 'Please input the fund password' },
  fundPasswordTooShort: { zh: '资金密码不能少于 6 位', en: 'The fund password needs at least 6 characters' },
  fundPasswordNotSet: {
    zh: '请先在安全设置中设置资金密码',
    en: 'Please set a fund password in your security settings first',
  },
  totpAlreadyOn: { zh: '两步验证已开启', en: 'Two-step verification is already on' },
} as const satisfies Record<string, Translated>;
