import type { Consignment, ConsignmentLine, ConsignmentSummary, EndpointName } from '@partbook/contracts';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { Button, Popconfirm } from 'antd';
import { useState, type ReactNode } from 'react';
import { useText as useFundingText } from '@/features/funding/texts';
import { api, errorMessage } from '@/shared/api/client';
import { useApiMutation, useApiQuery, useIsSandbox } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { formatPiecePrice } from '@/shared/format/money';
import { useCommonText } from '@/shared/i18n/common-texts';
import { useMessage } from '@/shared/i18n/use-message';
import { toast } from '@/shared/toast/toast';
import { piecesColumn, usePartColumn } from '../components/columns';
import { Reason, RecordCard, RECORDS_REFRESH_MS } from '../components/record-card';
import { LineStatusTag } from '../components/status-tags';
import { useText } from '../texts';
import styles from '../warehouse.module.css';

const CONSIGNMENT_QUERIES: EndpointName[] = ['consignmentSummaries', 'consignmentLines'];

type ShowLabel = (consignment: Consignment) => void;

export function ConsignmentRecords({ onLabel }: { onLabel: ShowLabel }): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery(
    'consignmentSummaries',
    { pageNo, pageSize: 5 },
    { placeholderData: keepPreviousData, refetchInterval: RECORDS_REFRESH_MS },
  );
  return (
    <Section title={t('consignments')} flush>
      <QueryPanel query={query} empty={t('noConsignments')}>
        {(page) => (
          <>
            {page.content.map((consignment) => (
              <ConsignmentCard key={consignment.id} consignment={consignment} onLabel={onLabel} />
            ))}
            <Pager page={page} onChange={setPageNo} />
          </>
        )}
      </QueryPanel>
    </Section>
  );
}

function ConsignmentCard({
  consignment,
  onLabel,
}: {
  consignment: ConsignmentSummary;
  onLabel: ShowLabel;
}): ReactNode {
  const t = useText();
  const common = useCommonText();
  const funding = useFundingText();
  const isSandbox = useIsSandbox();
  const cancel = useApiMutation('cancelConsignment', { invalidates: CONSIGNMENT_QUERIES });
  const accept = useApiMutation('sandboxAcceptConsignment', { invalidates: CONSIGNMENT_QUERIES });
  // A label lists every line, so they are fetched only when it is wanted.
  const label = useMutation({
    mutationFn: () => api.consignment({ id: consignment.id }),
    onSuccess: (whole) => onLabel(whole),
    onError: (error) => toast.error(errorMessage(error)),
  });
  const { id, number, time, remark, lineCounts } = consignment;
  const isUncounted = 'PROPOSED' in lineCounts || 'ANNOUNCED' in lineCounts;
  const isOpen = isUncounted || 'RECEIVED' in lineCounts;

  const actions = (
    <>
      {isUncounted && (
        <>
          <Button size="small" loading={label.isPending} onClick={() => label.mutate()}>
            {t('label')}
          </Button>
          <Popconfirm
            title={t('confirmCancelConsignment')}
            okText={common('confirm')}
            cancelText={common('close')}
            onConfirm={() => cancel.mutate({ id })}
          >
            <Button size="small" loading={cancel.isPending}>
              {common('cancel')}
            </Button>
          </Popconfirm>
        </>
      )}
      {isOpen && isSandbox && (
        <Button size="small" type="dashed" loading={accept.isPending} onClick={() => accept.mutate({ id })}>
          {funding('approveNow')}
        </Button>
      )}
    </>
  );
  return (
    <RecordCard number={number} time={time} actions={actions}>
      {remark && <p>{remark}</p>}
      <ConsignmentLines id={id} number={number} />
    </RecordCard>
  );
}

function ConsignmentLines({ id, number }: Pick<ConsignmentSummary, 'id' | 'number'>): ReactNode {
  const t = useText();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery(
    'consignmentLines',
    { id, pageNo, pageSize: 10 },
    { placeholderData: keepPreviousData, refetchInterval: RECORDS_REFRESH_MS },
  );
  const columns: Column<ConsignmentLine>[] = [
    usePartColumn(),
    { title: t('dateCode'), render: ({ dateCode }) => dateCode || UNKNOWN },
    { title: t('status'), render: ({ status }) => <LineStatusTag status={status} /> },
    { title: t('price'), align: 'right', render: ({ price }) => formatPiecePrice(price) },
    piecesColumn(t('announced'), (line) => line.announced),
    piecesColumn(t('counted'), (line) => line.unit && line.counted),
    piecesColumn(t('accepted'), (line) => (line.status === 'INSPECTED' ? line.accepted : null)),
    piecesColumn(t('returned'), (line) => (line.status === 'INSPECTED' ? line.returned : null)),
  ];
  return (
    <QueryPanel query={query}>
      {(page) => (
        <>
          <DataTable
            label={number}
            columns={columns}
            rows={page.content}
            rowKey={(line) => line.id}
            detail={(line) => (line.reason || line.offerRefusal) && <LineRemarks {...line} />}
          />
          <Pager page={page} onChange={setPageNo} />
        </>
      )}
    </QueryPanel>
  );
}

function LineRemarks({ reason, price, offerRefusal }: ConsignmentLine): ReactNode {
  const t = useText();
  const say = useMessage();
  return (
    <>
      {reason && <Reason reason={reason} />}
      {offerRefusal && (
        <span className={styles.aside}>
          {t('notOffered', { price: formatPiecePrice(price), reason: say(offerRefusal) })}
        </span>
      )}
    </>
  );
}
