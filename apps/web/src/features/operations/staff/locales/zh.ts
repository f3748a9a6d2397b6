import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  intro: '请为每人单独开设账号，只授予所需的角色。',
  name: '名称',
  you: '本人',
  roles: '角色',
  add: '添加运营员',
  addHint: '添加后会生成一个链接，请交给对方设置密码和动态码。',
  changeRoles: '更改角色',
  setupLink: '{{name}} 的设置链接',
  reset: '重发设置链接',
  confirmReset: '{{name}} 将被退出登录，须通过链接重新设置密码和动态码。',
  disable: '停用',
  confirmDisable: '{{name}} 将立即被退出登录。重发设置链接即可恢复。',
  ACTIVE: '正常',
  INVITED: '待设置',
  DISABLED: '已停用',
  FINANCEHint: '充值、付款、调账、退款、发票与账务',
  WAREHOUSEHint: '型号目录、批次与发货',
  SUPPORTHint: '会员、认证审核（含证件照片）与内容',
  ADMINHint: '全部权限，包括员工、费率与站点设置',
};
