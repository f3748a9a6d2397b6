import type { ErrorName } from '../errors';
import type { Translated } from '../language';

/** What each error says when nothing more exact is known. */
export const errorMessages = {
  VALIDATION: { zh: '请检查输入的内容', en: 'Please check your input' },
  NOT_FOUND: { zh: '未找到', en: 'Not found' },
  NOT_SIGNED_IN: { zh: '请先登录', en: 'Please log in first' },
  SESSION_ENDED: { zh: '登录已失效，请重新登录', en: 'Your session has ended. Please log in again' },
  BAD_API_KEY: {
    zh: 'API 密钥不存在、已撤销，或不允许从此 IP 地址使用',
    en: 'This API key is unknown, revoked, or not allowed from this IP address',
  },
  BAD_SIGNATURE: {
    zh: 'x-api-signature 应为时间、方法、含查询串的路径和请求体的 HMAC-SHA256（十六进制）',
    en: 'x-api-signature must be the hex HMAC-SHA256 of the time, method, path with query, and body',
  },
  BAD_REQUEST_TIME: {
    zh: 'x-api-time 应为当前的毫秒时间戳，误差不超过 5 秒',
    en: 'x-api-time must be the time in epoch milliseconds, within 5 seconds',
  },
  BAD_CREDENTIALS: { zh: '账号或密码错误', en: 'Wrong account or password' },
  BAD_CODE: { zh: '验证码错误或已过期', en: 'The code is wrong or has expired' },
  BAD_FUND_PASSWORD: { zh: '资金密码错误', en: 'Wrong fund password' },
  KYC_REQUIRED: { zh: '请先完成实名认证', en: 'Please finish verification first' },
  FORBIDDEN: { zh: '您的角色无权执行此操作', en: 'Your role does not allow this' },
  SUSPENDED: { zh: '账户已被暂停使用，请联系客服', en: 'This account is suspended. Please contact support' },
  IN_DEBT: {
    zh: '账户有未还清的欠款，请先充值补足',
    en: 'This account has a debt. Deposit what is owed first',
  },
  INSUFFICIENT_FUNDS: { zh: '可用余额不足', en: 'Not enough available balance' },
  OUT_OF_LIMITS: { zh: '超出允许的范围', en: 'Outside the allowed limits' },
  MARKET_ORDERS_OFF: {
    zh: '该市场此方向不支持市价单',
    en: 'Market orders are off for this side of the market',
  },
  MARKET_HALTED: { zh: '该市场已暂停交易', en: 'Trading in this market is halted' },
  WOULD_CROSS: {
    zh: '只挂单委托会立即成交，已被拒绝',
    en: 'A post-only order at this price would trade at once',
  },
  WOULD_TRIGGER: {
    zh: '最新价已达到该触发价，委托会立即触发',
    en: 'The last price has already reached this stop price',
  },
  ORDER_CLOSED: { zh: '该委托已成交或已撤销', en: 'This order is already filled or cancelled' },
  ID_REUSED: { zh: '该请求编号已用于其他内容', en: 'This id was already used for a different request' },
  ALREADY_EXISTS: { zh: '已存在', en: 'This already exists' },
  CONFLICT: { zh: '当前状态下无法执行此操作', en: 'This cannot be done in its present state' },
  NEEDS_APPROVAL: { zh: '须经另一名运营员批准', en: 'A second operator must approve this' },
  NO_TABLE_FOUND: { zh: '文件中未找到表格', en: 'No table was found in this file' },
  TOO_LARGE: { zh: '内容过大', en: 'Too large' },
  RATE_LIMITED: { zh: '操作过于频繁，请稍后再试', en: 'Too many requests. Please try again later' },
  INTERNAL: { zh: '服务器出错，请稍后再试', en: 'Something went wrong on the server' },
  UNAVAILABLE: {
    zh: '服务暂时不可用，结果可能未知，请稍后重试',
    en: 'The exchange is busy, and the outcome may be unknown. Please try again',
  },
} as const satisfies Record<ErrorName, Translated>;
