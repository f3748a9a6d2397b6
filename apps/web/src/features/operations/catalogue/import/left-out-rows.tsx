import type { ReactNode } from 'react';
import { saveFile } from '@/shared/browser/save-file';
import { DataTable, type Column } from '@/shared/components/data-table';
import { Section } from '@/shared/components/titled-page';
import { UNKNOWN } from '@/shared/format/number';
import { useMessage } from '@/shared/i18n/use-message';
import { trpcClient } from '../../api/trpc';
import { ActionButton } from '../../components/action-button';
import { WrappedText } from '../../components/facts';
import { useText } from '../texts';
import type { CatalogueImport } from './import-status';

type Report = NonNullable<CatalogueImport['report']>;

export function LeftOutRows({ file, report }: { file: CatalogueImport; report: Report }): ReactNode {
  const t = useText();
  const say = useMessage();
  const { faults, counts } = report;
  const columns: Column<Report['faults'][number]>[] = [
    { title: t('row'), render: ({ row }) => row },
    { title: t('mpn'), render: ({ mpn }) => mpn || UNKNOWN },
    { title: t('column'), render: ({ column }) => column ?? UNKNOWN },
    { title: t('reason'), render: ({ message }) => <WrappedText>{say(message)}</WrappedText> },
  ];

  async function download(): Promise<void> {
    const text = await trpcClient.catalogueImports.leftOut.query({ id: file.id });
    saveFile(new File([text], `${file.fileName.replace(/\.\w+$/, '')}-left-out.csv`, { type: 'text/csv' }));
  }

  return (
    <Section
      flush
      title={t('faulty')}
      description={faults.length < counts.faulty && t('firstFaults', { shown: faults.length })}
      actions={
        <ActionButton done={null} action={download}>
          {t('downloadFaults')}
        </ActionButton>
      }
    >
      <DataTable label={t('faulty')} columns={columns} rows={faults} rowKey={({ row }) => String(row)} />
    </Section>
  );
}
