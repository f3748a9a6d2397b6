import type { OwnCorrection } from '@partbook/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Pager } from '@/shared/components/pager';
import { QueryPanel } from '@/shared/components/panel-state';
import { AssetName } from '@/shared/components/part-title';
import { Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { formatMoney } from '@/shared/format/money';
import { Reason } from '../warehouse/components/record-card';
import { useText as useLotText } from '../warehouse/texts';
import { useText } from './texts';
import { useCorrectionWords } from './use-correction-words';

/** Most members have none, and see nothing of it. */
export function CorrectionsSection(): ReactNode {
  const t = useText();
  const lot = useLotText();
  const describe = useCorrectionWords();
  const [pageNo, setPageNo] = useState(1);
  const query = useApiQuery('corrections', { pageNo, pageSize: 10 }, { placeholderData: keepPreviousData });
  if (pageNo === 1 && !query.data?.totalElements) return null;

  const columns: Column<OwnCorrection>[] = [
    { title: t('number'), render: ({ number }) => number },
    { title: t('time'), render: ({ time }) => formatDateTime(time) },
    { title: t('kind'), render: ({ kind }) => t(kind) },
    { title: lot('part'), render: ({ unit }) => <AssetName unit={unit} /> },
    { title: lot('lot'), render: ({ lotId, line }) => line?.consignment ?? `#${lotId}` },
    { title: t('change'), render: (row) => describe(row).map((phrase) => <div key={phrase}>{phrase}</div>) },
    {
      title: t('compensation'),
      align: 'right',
      render: ({ compensation }) => (compensation === '0' ? UNKNOWN : formatMoney(compensation)),
    },
  ];
  return (
    <Section title={t('title')} description={t('about')} flush>
      <QueryPanel query={query}>
        {(page) => (
          <>
            <DataTable
              label={t('title')}
              columns={columns}
              rows={page.content}
              rowKey={({ id }) => id}
              detail={({ reason }) => <Reason reason={reason} />}
            />
            <Pager page={page} onChange={setPageNo} />
          </>
        )}
      </QueryPanel>
    </Section>
  );
}
