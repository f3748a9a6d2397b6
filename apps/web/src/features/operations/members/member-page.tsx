import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Empty } from '@/shared/components/panel-state';
import { AssetName } from '@/shared/components/part-title';
import { TitledPage, Section } from '@/shared/components/titled-page';
import { formatDateTime } from '@/shared/format/time';
import { useMay } from '../api/permissions';
import { trpc, type Outputs } from '../api/trpc';
import { ActionButton } from '../components/action-button';
import { FormDialog, ReasonField, reasonFormSchema } from '../components/console-form';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { Facts } from '../components/facts';
import { fullAmount } from '../components/form-values';
import { DepositHistory } from '../funding/deposit-history';
import { WithdrawalHistory } from '../funding/withdrawal-history';
import { useConsoleText } from '../texts';
import { AccountStatusTag } from './account-status-tag';
import { MemberLedger } from './member-ledger';
import { OneTimeLinkButton } from './one-time-link-button';
import { useText } from './texts';

type Member = Outputs['members']['read'];

const BALANCE_FIGURES = ['available', 'frozen', 'toReleased', 'debt'] as const;

export function MemberPage(): ReactNode {
  const may = useMay();
  const query = trpc.members.read.useQuery({ memberId: Number(useParams().memberId) });
  return (
    <ConsoleQueryPanel query={query}>
      {(member) => (
        <TitledPage
          title={member.username}
          actions={may('members.setSuspended') && <MemberActions member={member} />}
        >
          <Account member={member} />
          <Balances member={member} />
          {may('deposits.list') && <DepositHistory memberId={member.id} />}
          {may('withdrawals.list') && <WithdrawalHistory memberId={member.id} />}
          <MemberLedger memberId={Number(member.id)} />
        </TitledPage>
      )}
    </ConsoleQueryPanel>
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
      <OneTimeLinkButton label={t('resetLink')} create={() => resetLink.mutateAsync({ memberId })} />
      {totpEnabled && (
        <ActionButton
          confirm={t('confirmResetTotp', { username })}
          action={() => resetTotp.mutateAsync({ memberId })}
        >
          {t('resetTotp')}
        </ActionButton>
      )}
      <FormDialog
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
    <Section title={t('account')} actions={<AccountStatusTag {...member} />}>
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
          columns={[{ title: words('asset'), render: ({ unit }) => <AssetName unit={unit} /> }, ...figures]}
        />
      )}
    </Section>
  );
}
