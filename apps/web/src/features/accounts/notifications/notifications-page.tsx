import type { MemberNotification } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApiMutation, useApiQuery } from '@/shared/api/hooks';
import { useUnreadCount } from '@/shared/api/notifications';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { StatusTag } from '@/shared/components/status-tag';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { partPath } from '@/shared/routing/part-paths';
import { recordPath } from '@/shared/routing/purchase-paths';
import { MailChoices } from './mail-choices';
import styles from './notifications-page.module.css';
import { useText } from './texts';

export function NotificationsPage(): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery('notifications', { pageNo }, { placeholderData: keepPreviousData });
  const unread = useUnreadCount();
  const markRead = useApiMutation('markNotificationsRead', {
    invalidates: ['notifications', 'unreadNotifications'],
  });

  const { refetch } = query;
  useEffect(() => {
    if (unread > 0) void refetch();
  }, [unread, refetch]);

  return (
    <TitledPage
      title={t('notifications')}
      actions={
        <Button disabled={unread === 0} loading={markRead.isPending} onClick={() => markRead.mutate({})}>
          {t('markAllRead')}
        </Button>
      }
    >
      <Section flush>
        <QueryPanel query={query} empty={t('noNotifications')}>
          {(page) => (
            <>
              <ul className={styles.list}>
                {page.content.map((notification) => (
                  <Entry key={notification.id} notification={notification} />
                ))}
              </ul>
              <Pager page={page} onChange={setPageNo} />
            </>
          )}
        </QueryPanel>
      </Section>
      <MailChoices />
    </TitledPage>
  );
}

function Entry({
  notification: { text, subject, link, time, read },
}: {
  notification: MemberNotification;
}): ReactNode {
  const t = useText();
  const path = subject && recordPath(subject);
  return (
    <li>
      <p>{text}</p>
      <div className={styles.facts}>
        <span className="figure">{formatDateTime(time)}</span>
        {path && <Link to={path}>{t('open', { number: subject })}</Link>}
        {link && !path && <Link to={link}>{t(link.startsWith(partPath('')) ? 'buyIt' : 'see')}</Link>}
        {!read && <StatusTag tone="waiting">{t('unread')}</StatusTag>}
      </div>
    </li>
  );
}
