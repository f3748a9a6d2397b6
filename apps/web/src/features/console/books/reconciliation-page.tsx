import { Alert, Checkbox, Flex, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { CentrePage, Section, StatusTag } from '@/features/user-centre/centre-page';
import { DataTable } from '@/shared/components/data-table';
import { UNKNOWN } from '@/shared/format/number';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc, type Outputs } from '../api/trpc';
import { sumOf } from '../funding/rows';
import { WithdrawalFacts } from '../funding/withdrawal-facts';
import { ActionButton } from '../kit/action-button';
import { Wrapped } from '../kit/facts';
import { Loaded } from '../kit/loaded';
import { useMenuText } from '../locales/menu';
import { useConsoleText } from '../texts';
import { useText } from './texts';

type Reconciliation = Outputs['reconciliation']['read'];

/** The transaction number of a withdrawal that was paid, or null for one that was not. */
type Finding = string | null;

export function ReconciliationPage(): ReactNode {
  const t = useText();
  const menu = useMenuText();
  const query = trpc.reconciliation.read.useQuery(undefined, QUEUE_REFRESH);
  return (
    <CentrePage title={menu('reconciliation')} description={t('reconcileIntro')}>
      <Loaded query={query} isEmpty={({ paused }) => !paused} empty={t('reconciled')}>
        {(reconciliation) => <Worksheet {...reconciliation} />}
      </Loaded>
    </CentrePage>
  );
}

function Worksheet({ waitingFor, strays, byHand }: Reconciliation): ReactNode {
  const t = useText();
  const resume = trpc.reconciliation.resume.useMutation();
  const [checked, setChecked] = useState<string[]>([]);
  const [findings, setFindings] = useState<Record<string, Finding>>({});

  function submit(): Promise<unknown> {
    const found = Object.entries(findings);
    return resume.mutateAsync({
      checked,
      // One that is paid and has no number yet counts as not checked.
      paid: found.flatMap(([id, txid]) => (txid?.trim() ? [{ id, txid }] : [])),
      unpaid: found.filter(([, txid]) => txid === null).map(([id]) => id),
    });
  }

  return (
    <>
      {waitingFor.length > 0 && (
        <Alert showIcon type="warning" title={t('waitingFor', { networks: waitingFor.join(', ') })} />
      )}
      {strays.length > 0 && <Strays strays={strays} checked={checked} onChange={setChecked} />}
      {byHand.map((withdrawal) => (
        <Section
          key={withdrawal.id}
          title={`${withdrawal.username} · ${sumOf(withdrawal)}`}
          actions={
            <FindingInput
              finding={findings[withdrawal.id]}
              onChange={(finding) => setFindings({ ...findings, [withdrawal.id]: finding })}
            />
          }
        >
          <WithdrawalFacts withdrawal={withdrawal} />
        </Section>
      ))}
      <Section>
        <Flex wrap gap={12} align="center" justify="space-between">
          {t('lastStep')}
          <ActionButton type="primary" confirm={t('confirmResume')} action={submit}>
            {t('resume')}
          </ActionButton>
        </Flex>
      </Section>
    </>
  );
}

function FindingInput({
  finding,
  onChange,
}: {
  finding?: Finding;
  onChange: (finding: Finding) => void;
}): ReactNode {
  const t = useText();
  const isPaid = typeof finding === 'string';
  return (
    <>
      <Radio checked={finding === null} onChange={() => onChange(null)}>
        {t('unpaid')}
      </Radio>
      <Radio checked={isPaid} onChange={() => onChange('')}>
        {t('paid')}
      </Radio>
      {isPaid && (
        <div>
          <Input
            autoFocus
            aria-label={t('txid')}
            placeholder={t('txid')}
            value={finding}
            onChange={({ target }) => onChange(target.value)}
          />
        </div>
      )}
    </>
  );
}

interface StraysProps extends Pick<Reconciliation, 'strays'> {
  checked: string[];
  onChange: (checked: string[]) => void;
}

function Strays({ strays, checked, onChange }: StraysProps): ReactNode {
  const t = useText();
  const words = useConsoleText();

  function findingOf({ txid, withdrawalId }: Reconciliation['strays'][number]): ReactNode {
    if (withdrawalId !== null)
      return <StatusTag tone="good">{t('paysWithdrawal', { id: withdrawalId })}</StatusTag>;
    const others = checked.filter((other) => other !== txid);
    return (
      <Checkbox
        checked={checked.includes(txid)}
        onChange={({ target }) => onChange(target.checked ? [...others, txid] : others)}
      >
        {t('checked')}
      </Checkbox>
    );
  }

  return (
    <Section flush title={t('strays')} description={t('strayHint')}>
      <DataTable
        label={t('strays')}
        rows={strays}
        rowKey={({ txid }) => txid}
        columns={[
          {
            title: t('transaction'),
            render: ({ network, txid }) => <Wrapped code>{`${network} ${txid}`}</Wrapped>,
          },
          {
            title: t('recipient'),
            render: ({ recipient }) => <Wrapped code>{recipient ?? UNKNOWN}</Wrapped>,
          },
          {
            title: words('amount'),
            align: 'right',
            render: ({ amount, unit }) => (amount && unit ? sumOf({ amount, unit }) : UNKNOWN),
          },
          { title: t('finding'), render: findingOf },
        ]}
      />
    </Section>
  );
}
