import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  title: '登录{{site}}',
  subtitle: '电子元器件与数字资产交易所',
  partsOnlySubtitle: '电子元器件交易所',
  account: '邮箱、手机号或用户名',
  password: '密码',
  submit: '登录',
  solvingCaptcha: '正在进行人机验证…',
  forgot: '忘记密码？',
  noAccount: '还没有账户？',
  register: '立即注册',
  demoTitle: '演示账号',
  demoFill: '一键填入',
};
