import { LINK_MAKING_PROCEDURES } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { StatusTag, type Tone } from '@/shared/components/status-tag';
import { Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { currentOperatorName } from '../api/operator-session';
import { trpc, type Outputs } from '../api/trpc';
import { ActionButton, Buttons } from '../components/action-button';
import { FormDialog, ReasonField, reasonFormSchema } from '../components/console-form';
import { Facts, MemberLink, type Fact } from '../components/facts';
import { subjectPath } from '../health/subject-path';
import { showOneTimeLink } from '../members/one-time-link-button';
import { useConsoleText } from '../texts';
import styles from './approvals.module.css';
import { Terms } from './terms';
import { useText } from './texts';

type Request = Outputs['approvals']['list']['content'][number];

const TONES: Record<Request['status'], Tone> = {
  WAITING: 'waiting',
  RUNNING: 'waiting',
  UNKNOWN: 'waiting',
  APPROVED: 'good',
  REFUSED: 'bad',
  FAILED: 'bad',
  WITHDRAWN: 'plain',
  EXPIRED: 'plain',
};

export function RequestCard({ request }: { request: Request }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const { id, action, text, status, subject, memberId, username, decider, decidedTime, bar } = request;
  const path = subjectPath(action, subject);
  const isOwn = request.requester === currentOperatorName();
  const facts: Fact[] = [
    [
      t('request'),
      <>
        #{id} <StatusTag tone={TONES[status]}>{t(status)}</StatusTag>
      </>,
    ],
    [t('requester'), request.requester],
    [words('time'), formatDateTime(request.time)],
    [
      words('member'),
      memberId !== null && username !== '' && <MemberLink memberId={memberId} username={username} />,
    ],
    [t('concerns'), path && <Link to={path}>{subject}</Link>],
    [words('reason'), request.reason, 'wide'],
    [t('decider'), decider && decidedTime !== null && `${decider} · ${formatDateTime(decidedTime)}`, 'wide'],
    [t('verdict'), status === 'UNKNOWN' ? t('unknownAdvice') : request.verdict, 'wide'],
  ];
  return (
    <Section title={text} actions={<Actions request={request} isOwn={isOwn} />}>
      <div className={styles.request}>
        <Terms terms={request.terms} items={request.items} />
        <Facts facts={facts} />
        {bar && !isOwn && <p className="muted">{bar}</p>}
      </div>
    </Section>
  );
}

function Actions({ request, isOwn }: { request: Request; isOwn: boolean }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const approve = trpc.approvals.approve.useMutation();
  const refuse = trpc.approvals.refuse.useMutation();
  const withdraw = trpc.approvals.withdraw.useMutation();
  const { id, action, text, status, bar, link, requester } = request;
  if (link)
    return <Button onClick={() => showOneTimeLink(text, link, { isKept: true })}>{t('showLink')}</Button>;
  if (status !== 'WAITING') return null;
  if (isOwn) {
    return (
      <ActionButton subject={text} confirm={t('confirmWithdraw')} action={() => withdraw.mutateAsync({ id })}>
        {t('withdraw')}
      </ActionButton>
    );
  }
  return (
    <Buttons>
      <FormDialog
        label={t('refuse')}
        title={`${t('refuse')} · ${text}`}
        button={{ danger: true }}
        schema={reasonFormSchema}
        onSubmit={({ reason }) => refuse.mutateAsync({ id, reason })}
      >
        <ReasonField label={words('reason')} />
      </FormDialog>
      <ActionButton
        type="primary"
        disabled={bar !== null}
        subject={text}
        confirm={t('confirmApprove')}
        done={LINK_MAKING_PROCEDURES.includes(action) ? t('approvedWithLink', { requester }) : t('approved')}
        action={() => approve.mutateAsync({ id })}
      >
        {words('approve')}
      </ActionButton>
    </Buttons>
  );
}
