import { defineTexts } from '@/shared/i18n/define-texts';

export const useText = defineTexts('footer', {
  en: {
    support: 'Support',
    help: 'Help centre',
    announcements: 'Announcements',
    app: 'Get the app',
    about: 'About us',
    legal: 'Legal',
    agreement: 'User agreement',
    privacy: 'Privacy policy',
    disclaimer: 'Disclaimer',
    qrCode: 'QR code: {{label}}',
  } as const,
  zh: {
    support: '服务',
    help: '帮助中心',
    announcements: '公告',
    app: '下载 App',
    about: '关于我们',
    legal: '条款',
    agreement: '用户协议',
    privacy: '隐私政策',
    disclaimer: '免责声明',
    qrCode: '二维码：{{label}}',
  },
});
