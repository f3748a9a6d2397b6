export const en = {
  notifications: 'Notifications',
  unread: 'Unread',
  open: 'Open {{number}}',
  buyIt: 'Buy it',
  see: 'See details',
  markAllRead: 'Mark all as read',
  noNotifications: 'Results of reviews and changes to your account will appear here',
} as const;
