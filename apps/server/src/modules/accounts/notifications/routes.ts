import { LIMITS, notificationEndpoints } from '@partbook/contracts';
import { readPage } from '../../../platform/database/paging';
import { scanInChunks } from '../../../platform/database/scan';
import { implement, type Route } from '../../../platform/http/routes';
import type { Services } from '../../services';
import { chooseMail, readMailChoices } from './mail-choices';
import { linkOf, noticeText, storedNotice } from './notice-text';

const RECORD_NUMBER = /^[A-Z]{1,2}\d{6,}$/;

export function notificationRoutes(services: Services): Route[] {
  const { database, catalogue } = services;
  const { notification } = database.prisma;
  return implement(notificationEndpoints, {
    async notifications(query, { memberId, language }) {
      await catalogue.current();
      return readPage(
        query,
        {
          rows: (window) =>
            notification.findMany({ where: { memberId }, orderBy: { id: 'desc' }, ...window }),
          count: (cap) => notification.count({ where: { memberId }, ...cap }),
        },
        ({ id, message: json, time, read }) => {
          const message = storedNotice(json);
          return {
            id: String(id),
            text: noticeText(services, message, language),
            subject: RECORD_NUMBER.exec(String(message.values?.number))?.[0] ?? null,
            link: linkOf(message),
            time: Number(time),
            read,
          };
        },
      );
    },
    unreadNotifications: (_input, { memberId }) =>
      notification.count({ where: { memberId, read: false }, take: LIMITS.countedRows }),
    async markNotificationsRead(_input, { memberId }) {
      const unread = scanInChunks<{ id: number }>((take, last) =>
        notification.findMany({
          where: { memberId, read: false, id: { gt: last?.id } },
          select: { id: true },
          orderBy: { id: 'asc' },
          take,
        }),
      );
      for await (const rows of unread) {
        await notification.updateMany({
          where: { id: { in: rows.map(({ id }) => id) } },
          data: { read: true },
        });
      }
      return null;
    },
    mailChoices: (_input, { memberId }) => readMailChoices(services, memberId),
    chooseMail: (choice, { memberId }) => chooseMail(services, memberId, choice),
  });
}
