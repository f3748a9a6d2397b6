import type { MessageTexts } from './message-texts';

export const apiKeyMessages = {
  notAnAddress: {
    zh: '请输入 IP 地址或网段，如 203.0.113.7 或 203.0.113.0/24',
    en: 'Enter IP addresses or ranges, such as 203.0.113.7 or 203.0.113.0/24',
  },
  tooManyApiKeys: {
    zh: '最多创建 {limit} 个 API 密钥',
    en: {
      count: 'limit',
      one: 'You can have at most {limit} API key',
      other: 'You can have at most {limit} API keys',
    },
  },
  apiKeyCreated: {
    zh: '您的账户创建了一个 API 密钥。如非本人操作，请立即撤销该密钥并修改密码。',
    en: 'An API key was created for your account. If it was not you, revoke it and change your password at once.',
  },
  apiKeysRevoked: {
    zh: '由于登录密码已重置，您的 API 密钥已全部撤销。如有需要，请在安全设置中重新创建。',
    en: 'Your API keys were revoked because your password was reset. You can make new ones in the security settings.',
  },
  routeNotForKeys: {
    zh: 'API 密钥不能使用此接口，请登录后操作',
    en: 'An API key cannot use this route. Log in to do it',
  },
  keyOnlyReads: { zh: '此 API 密钥只有读取权限', en: 'This API key may only read' },
  keyCannotShip: {
    zh: 'API 密钥不能发货。请去掉 delivery，登录后再申请提货',
    en: 'An API key cannot ship. Leave out delivery, and log in to ask for it',
  },
  signedChangeNeedsId: {
    zh: '使用 API 密钥时必须提供，以免请求被重复执行',
    en: 'Needed with an API key, so that the request cannot be carried out twice',
  },
} as const satisfies Record<string, MessageTexts>;
