import { lotNumber, shipmentNumber, type CorrectionPlan } from '@partbook/contracts';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { piecesColumn } from '@/features/parts/warehouse/components/columns';
import type { Column } from '@/shared/components/data-table';
import { LocallyPagedTable } from '@/shared/components/local-paging';
import { formatAmount } from '@/shared/format/number';
import type { Outputs } from '../api/trpc';
import { useConsoleText } from '../texts';
import styles from './corrections.module.css';
import { useText } from './texts';

type Preview = Outputs['corrections']['preview'];
type Share = CorrectionPlan['shares'][number];

/** All that a correction will do, for the operator to confirm. */
export function Plans({ plans, usernames }: Preview): ReactNode {
  const t = useText();
  const asks = new Set(plans.flatMap((plan) => plan.asks.map(({ id }) => id)));
  const shipments = new Set(plans.flatMap((plan) => plan.shipments.map(({ id }) => shipmentNumber(id))));
  return (
    <div className={styles.plans}>
      <div className={styles.scrolling}>
        {plans.map((plan) => (
          <Plan key={plan.lotId} plan={plan} usernames={usernames} />
        ))}
      </div>
      {asks.size > 0 && <Alert type="warning" showIcon title={t('asksCancelled', { count: asks.size })} />}
      {shipments.size > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t('shipmentsCancelled', { numbers: [...shipments].join(', ') })}
        />
      )}
    </div>
  );
}

function Plan({ plan, usernames }: { plan: CorrectionPlan } & Pick<Preview, 'usernames'>): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const { lotId, before, after, regraded, shares } = plan;
  const changes = [
    ['loses', 'lost'],
    ['gains', 'found'],
    ['regraded', 'regraded'],
  ] as const;
  const columns: Column<Share>[] = [
    { title: words('member'), render: ({ memberId }) => usernames[memberId] },
    piecesColumn(t('holds'), (share) => share.held),
    ...changes
      .filter(([, field]) => shares.some((share) => share[field] !== '0'))
      .map(([title, field]) => piecesColumn<Share>(t(title), (share) => share[field])),
  ];
  return (
    <div className={styles.plan}>
      <p>
        <strong>
          {t('planHeadline', {
            lot: lotNumber(lotId),
            before: formatAmount(before),
            after: formatAmount(after),
          })}
        </strong>
        {regraded !== '0' && (
          <span className="muted">{t('planRegraded', { pieces: formatAmount(regraded) })}</span>
        )}
      </p>
      <LocallyPagedTable
        label={t('effect')}
        columns={columns}
        rows={shares}
        rowKey={({ memberId }) => String(memberId)}
      />
    </div>
  );
}
