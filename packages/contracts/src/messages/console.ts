import { approvalMessages } from './approvals';
import type { MessageTexts } from './message-texts';

export const consoleMessages = {
  colourFormat: { zh: '请按 #1677ff 的格式填写颜色', en: 'Write the colour like #1677ff' },
  ...approvalMessages,
  operatorName: {
    zh: '运营员名称为 2 至 32 个字母、汉字或数字，可含 _ . -',
    en: 'An operator’s name has 2 to 32 letters or digits, and may contain _ . -',
  },
  operatorExists: { zh: '运营员 {name} 已存在', en: 'There is already an operator named {name}' },
  operatorUnknown: { zh: '运营员 {name} 不存在', en: 'There is no operator named {name}' },
  roleRequired: { zh: '请至少选择一个角色', en: 'Choose at least one role' },
  lastAdmin: {
    zh: '至少须保留一名可登录的管理员。请先添加另一名管理员，并等对方完成设置',
    en: 'One admin who can sign in must remain. Add another first, and wait until they have set up',
  },
  operatorCodesAlert: {
    zh: '有人用运营员 {name} 的正确密码多次输错动态码。如非本人操作，请重发其设置链接',
    en: "Someone has {name}'s password, and has tried many wrong codes. If it was not {name}, give them a new set-up link",
  },
  operatorRefused: { zh: '名称、密码或动态码错误', en: 'Wrong name, password or code' },
  setupLinkExpired: {
    zh: '链接无效、已使用或已过期。请向管理员索取新链接，或在服务器上运行 partbook operator reset',
    en: 'This link is wrong, used or expired. Ask an admin for a new one, or run partbook operator reset on the server',
  },
  editConflict: {
    zh: '未保存：在你编辑期间，同事已修改了此项。请核对最新内容后重试',
    en: 'Not saved: a colleague changed this while you were editing. Check the latest values and try again',
  },
  mailOff: {
    zh: '尚未配置邮件。请设置 PARTBOOK_SMTP_URL 和 PARTBOOK_MAIL_FROM 后重启服务',
    en: 'Mail is off. Set PARTBOOK_SMTP_URL and PARTBOOK_MAIL_FROM, and restart the server',
  },
  testMail: { zh: '这是一封来自{site}的测试邮件', en: 'This is a test mail from {site}' },
  testMailFailed: { zh: '邮件未能发出：{reason}', en: 'The mail could not be sent: {reason}' },
} as const satisfies Record<string, MessageTexts>;
