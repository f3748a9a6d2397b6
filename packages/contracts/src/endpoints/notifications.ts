import * as z from 'zod';
import { mailChoicesSchema, noticeTopicSchema } from '../schemas/notice-topics';
import { idSchema, noInput, pageOf, pageQuerySchema, timeSchema } from '../schemas/primitives';
import type { EndpointGroup } from './endpoint';

const notificationSchema = z.object({
  id: idSchema,
  text: z.string(),
  /** The number of the record that it is about, such as S000012 for a shipment. */
  subject: z.string().nullable(),
  /** The path of a page where the member can act on it. */
  link: z.string().nullable(),
  time: timeSchema,
  read: z.boolean(),
});
export type MemberNotification = z.infer<typeof notificationSchema>;

export const notificationEndpoints = {
  notifications: {
    method: 'GET',
    path: '/api/uc/notification/page',
    access: 'member',
    summary: 'What the member has been told, in the language of the request',
    input: pageQuerySchema,
    output: pageOf(notificationSchema),
  },
  unreadNotifications: {
    method: 'GET',
    path: '/api/uc/notification/unread',
    access: 'member',
    summary: 'How many notifications are unread',
    input: noInput,
    output: z.int(),
  },
  markNotificationsRead: {
    method: 'POST',
    path: '/api/uc/notification/read',
    access: 'member',
    summary: 'Mark every notification as read',
    input: noInput,
    output: z.null(),
  },
  mailChoices: {
    method: 'GET',
    path: '/api/uc/notification/mail',
    access: 'member',
    summary: 'Which topics of notices also go by mail',
    input: noInput,
    output: mailChoicesSchema,
  },
  chooseMail: {
    method: 'POST',
    path: '/api/uc/notification/mail/set',
    access: 'member',
    summary: 'Choose whether one topic of notices also goes by mail',
    input: z.object({ topic: noticeTopicSchema, byMail: z.boolean() }),
    output: mailChoicesSchema,
  },
} as const satisfies EndpointGroup;
