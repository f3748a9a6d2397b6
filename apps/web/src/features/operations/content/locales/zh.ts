import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  ANNOUNCEMENT: '公告',
  HELP: '帮助',
  PAGE: '关于与法律条款',
  newANNOUNCEMENT: '新建公告',
  newHELP: '新建帮助文章',
  title: '标题',
  category: '分类',
  position: '排序（小的在前）',
  updated: '更新时间',
  published: '已发布',
  draft: '草稿',
  publish: '发布',
  unpublish: '撤下',
  delete: '删除',
  confirmDelete: '确认永久删除“{{title}}”？',
  back: '返回列表',
  body: '正文（Markdown）',
  marksHint:
    '{currency} 和 {currencySign} 代表本站货币的名称和符号；{digital}…{/digital} 之间的文字仅在上架了数字资产时显示。',
  notShown: '未上架数字资产，不显示',
  preview: '预览',
};
