import type { MessageTexts } from './message-texts';

export const approvalMessages = {
  sentForApproval: {
    zh: '已提交审批（申请 #{id}），同事批准后才会生效',
    en: 'Sent for approval as request #{id}. Nothing changes until a colleague approves it',
  },
  approvalNeedsTwoAdmins: {
    zh: '双人审批需要两名已完成设置的管理员',
    en: 'Two-person approval needs two admins who have finished setting up',
  },
  approvalOwnRequest: { zh: '不能批准自己的申请', en: 'You cannot approve your own request' },
  approvalOwnReset: {
    zh: '双人审批开启时，请让另一位管理员为你重发设置链接',
    en: 'While two-person approval is on, ask another admin to reset your account',
  },
  approvalSharedAccount: {
    zh: '你与申请人的账户近一周内经同一人之手设置，须由其他同事批准',
    en: 'One person has had access to both your account and the requester’s within the last week, so somebody else must approve',
  },
  approvalNotYours: { zh: '只有申请人可以撤回', en: 'Only the requester can withdraw a request' },
  approvalRequesterGone: {
    zh: '申请人已无权执行此操作，或其账户已被重置',
    en: 'The requester may no longer do this, or their account has been reset',
  },
  approvalExpired: { zh: '申请已过期', en: 'This request has expired' },
  approvalSumChanged: {
    zh: '金额或数量已与申请时不同，请重新申请',
    en: 'The amount is no longer the one that was asked for. It must be asked for again',
  },
} as const satisfies Record<string, MessageTexts>;
