import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { TitledPage } from '@/shared/components/titled-page';
import { formatAmount } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { QUEUE_REFRESH } from '../api/counts';
import { trpc } from '../api/trpc';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { MemberLink } from '../components/facts';
import { openLotLabels } from '../scanning/lot-labels';
import { useText as useWarehouseText } from '../warehouse/texts';
import { STEPS, type QueuedConsignment } from './found-line';
import { FoundLines } from './found-lines';
import styles from './intake.module.css';
import { ReelScanner } from './reel-scanner';
import { StepDialog } from './step-dialog';
import { useText } from './texts';

export function ConsignmentPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.warehouse.consignments.read.useQuery({ id }, QUEUE_REFRESH);
  return (
    <ConsoleQueryPanel query={query}>{(consignment) => <Desk consignment={consignment} />}</ConsoleQueryPanel>
  );
}

function Desk({ consignment }: { consignment: QueuedConsignment }): ReactNode {
  const t = useText();
  const warehouse = useWarehouseText();
  const { id, number, time, remark } = consignment;
  const description = (
    <span className={styles.about}>
      <MemberLink {...consignment} /> · {formatDateTime(time)}
      {remark && ` · ${warehouse('remarkIs', { remark })}`}
    </span>
  );
  return (
    <TitledPage
      title={`${warehouse('consignment')} ${number}`}
      description={description}
      actions={<Link to="/operator/consignments">{t('allConsignments')}</Link>}
    >
      <ReelScanner id={id} />
      <Steps consignment={consignment} />
      <FoundLines id={id} />
    </TitledPage>
  );
}

function Steps({ consignment }: { consignment: QueuedConsignment }): ReactNode {
  const t = useText();
  const { id, number, lineCounts, lots } = consignment;
  const next = STEPS.find((step) => lineCounts[step]);
  return (
    <ol className={styles.steps}>
      {STEPS.map((step) => (
        <StepCard key={step} title={t(`waiting${step}`)} count={lineCounts[step] ?? 0}>
          <Button
            type={step === next ? 'primary' : 'default'}
            disabled={!lineCounts[step]}
            onClick={() =>
              openDialog((close) => <StepDialog consignment={consignment} step={step} onClose={close} />)
            }
          >
            {t(`step${step}`)}
          </Button>
        </StepCard>
      ))}
      <StepCard title={t('lotsMade')} count={lots}>
        <Button
          type={next ? 'default' : 'primary'}
          disabled={lots === 0}
          onClick={() => openLotLabels({ consignmentId: id }, number)}
        >
          {t('stepLabels')}
        </Button>
      </StepCard>
    </ol>
  );
}

function StepCard({
  title,
  count,
  children,
}: {
  title: string;
  count: number;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <div>
        <small className="muted">{title}</small>
        <strong className="figure">{formatAmount(String(count))}</strong>
      </div>
      {children}
    </li>
  );
}
