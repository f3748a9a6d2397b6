import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  title: '收货地址',
  description: '元器件提货时可寄往以下地址。',
  none: '还没有收货地址',
  add: '添加地址',
  editTitle: '修改地址',
  edit: '修改',
  remove: '删除',
  confirmRemove: '删除这个地址？',
  recipient: '收件人',
  phone: '联系电话',
  region: '省、市、区',
  regionPrompt: '请选择，或输入汉字、拼音搜索',
  country: '国家或地区',
  city: '城市',
  state: '州或郡（选填）',
  postcode: '邮政编码',
  optionalPostcode: '邮政编码（选填）',
  detail: '详细地址',
  save: '保存',
};
