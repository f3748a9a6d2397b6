import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { CentrePage, Section } from '@/features/user-centre/centre-page';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Empty } from '@/shared/components/panel-state';
import { formatDateTime } from '@/shared/format/time';
import { trpc, type Outputs } from '../api/trpc';
import { DepositHistory } from '../funding/deposit-history';
import { WithdrawalHistory } from '../funding/withdrawal-history';
import { ActionButton } from '../kit/action-button';
import { FormDialog, ReasonField, reasonFormSchema } from '../kit/console-form';
import { Facts } from '../kit/facts';
import { Loaded } from '../kit/loaded';
import { fullAmount } from '../kit/typed-values';
import { useConsoleText } from '../texts';
import { LinkButton } from './link-button';
import { Standing } from './standing';
import { useText } from './texts';

type Member = Outputs['members']['read'];

const BALANCE_FIGURES = ['available', 'frozen', 'toReleased', 'debt'] as const;

export function MemberPage(): ReactNode {
  const query = trpc.members.read.useQuery({ memberId: Number(useParams().memberId) });
  return (
    <Loaded query={query}>
      {(member) => (
        <CentrePage title={member.username} actions={<MemberActions member={member} />}>
          <Account member={member} />
          <Balances member={member} />
          <DepositHistory memberId={member.id} />
          <WithdrawalHistory memberId={member.id} />
        </CentrePage>
      )}
    </Loaded>
  );
}

function MemberActions({ member: { id, username, suspended, totpEnabled } }: { member: Member }): ReactNode {
  const t = useText();
  const memberId = Number(id);
  const resetLink = trpc.members.createResetLink.useMutation();
  const resetTotp = trpc.members.resetTotp.useMutation();
  const setSuspended = trpc.members.setSuspended.useMutation();
  return (
    <>
      <LinkButton label={t('resetLink')} create={() => resetLink.mutateAsync({ memberId })} />
      {totpEnabled && (
        <ActionButton
          confirm={t('confirmResetTotp', { username })}
          action={() => resetTotp.mutateAsync({ memberId })}
        >
          {t('resetTotp')}
        </ActionButton>
      )}
      {/* The key closes the dialog if another operator gets there first, and so turns its meaning round. */}
      <FormDialog
        key={String(suspended)}
        label={t(suspended ? 'reinstate' : 'suspend')}
        description={!suspended && t('suspendHint')}
        button={{ danger: !suspended }}
        schema={reasonFormSchema}
        onSubmit={({ reason }) => setSuspended.mutateAsync({ memberId, suspended: !suspended, reason })}
      >
        <ReasonField label={t('reasonForLog')} />
      </FormDialog>
    </>
  );
}

function Account({ member }: { member: Member }): ReactNode {
  const t = useText();
  return (
    <Section title={t('account')} actions={<Standing {...member} />}>
      <Facts
        facts={[
          [t('id'), `#${member.id}`],
          [t('verifiedName'), member.verifiedName],
          [t('email'), member.email, 'wide'],
          [t('phone'), member.phone],
          [t('country'), member.country],
          [t('joined'), formatDateTime(member.createdTime)],
          [t('totp'), t(member.totpEnabled ? 'on' : 'off')],
          [t('fundPassword'), t(member.hasFundPassword ? 'on' : 'off')],
        ]}
      />
    </Section>
  );
}

function Balances({ member: { holdings } }: { member: Member }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const figures = BALANCE_FIGURES.map((figure): Column<Member['holdings'][number]> => ({
    title: t(figure),
    align: 'right',
    render: (holding) => fullAmount(holding[figure]),
  }));
  return (
    <Section flush title={t('balances')}>
      {holdings.length === 0 ? (
        <Empty>{t('noBalances')}</Empty>
      ) : (
        <DataTable
          label={t('balances')}
          rows={holdings}
          rowKey={({ unit }) => unit}
          columns={[{ title: words('asset'), render: ({ unit }) => unit }, ...figures]}
        />
      )}
    </Section>
  );
}
