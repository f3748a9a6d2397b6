import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  title: 'API 密钥',
  about: '供交易程序和采购系统调用。密钥永远不能提现、发货或读取您的地址。',
  none: '还没有 API 密钥',
  create: '创建密钥',
  label: '名称',
  scope: '权限',
  READ: '只读',
  TRADE: '读取和交易',
  reuseIds: '委托结束后，自定义委托号可再次使用',
  reuseIdsHint: '与币安一致，网格程序依赖此规则。不勾选时，重复的委托号会返回原委托，重试不会重复下单。',
  idsReused: '委托号可重复使用',
  idsUsedOnce: '委托号仅用一次',
  addresses: '允许的 IP 地址（选填）',
  addressesHint: 'IP 地址或网段，用空格或逗号分隔。不填则不限制。',
  anyAddress: '不限 IP 地址',
  password: '登录密码',
  apiKey: 'API Key',
  apiSecret: 'Secret',
  shownOnce: '请立即保存 Secret，之后将不再显示。',
  kept: '我已保存',
  revoke: '撤销',
  confirmRevoke: '确定撤销该密钥？使用它的程序将立即失效。',
};
