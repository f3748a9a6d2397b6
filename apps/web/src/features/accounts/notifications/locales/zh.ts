import type { Translation } from '@/shared/i18n/define-texts';
import type { en } from './en';

export const zh: Translation<typeof en> = {
  notifications: '消息通知',
  unread: '未读',
  open: '查看 {{number}}',
  buyIt: '去购买',
  see: '查看详情',
  markAllRead: '全部标为已读',
  noNotifications: '审核结果和账户变动会显示在这里',
};
