import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  home: '首页',
  exchange: '交易中心',
  exchangeTitle: '交易中心',
  announcementTitle: '公告',
  aboutTitle: '关于我们',
  mainNavigation: '主导航',
  menu: '菜单',
  logOut: '退出登录',
  language: '语言',
  appearance: '外观',
  skin: '主题',
  night: '夜间',
  day: '日间',
  colours: '涨跌颜色',
  greenUp: '绿涨红跌',
  redUp: '红涨绿跌',
  backToTop: '返回顶部',
  pageFailed: '页面无法显示',
  reload: '重新加载',
  sandbox: '沙盒',
  sandboxNote: '演示数据与模拟资金，不涉及真实交易。',
  giveFunds: '领取测试资金',
  fundsGiven: '已到账 {{funds}}',
  noAssets: '沙盒中还没有资产',
};
