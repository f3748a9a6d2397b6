import { LIMITS } from '@partbook/contracts';
import { Alert, Button, Progress } from 'antd';
import type { ReactNode } from 'react';
import { FileDrop } from '@/features/parts/table-file/file-drop';
import { errorMessage } from '@/shared/api/client';
import type { Column } from '@/shared/components/data-table';
import { Section } from '@/shared/components/titled-page';
import { formatAmount } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { trpc, type Outputs } from '../../api/trpc';
import { WrappedText } from '../../components/facts';
import { KEEP_PREVIOUS_PAGE, PagedTable, useList } from '../../components/list';
import { useConsoleText } from '../../texts';
import styles from '../catalogue.module.css';
import { useText } from '../texts';
import { FileImport } from './file-import';
import { ImportStatus, isWorking } from './import-status';
import { useUpload } from './use-upload';

const REREAD_MS = 2000;

type Summary = Outputs['catalogueImports']['list']['content'][number];

interface ImportViewProps {
  /** The import that is open. */
  id: number | null;
  onOpen: (id: number | null) => void;
}

export function ImportView({ id, onOpen }: ImportViewProps): ReactNode {
  if (id !== null) return <FileImport key={id} id={id} onBack={() => onOpen(null)} />;
  return (
    <>
      <NewImport onUploaded={onOpen} />
      <RecentImports onOpen={onOpen} />
    </>
  );
}

function NewImport({ onUploaded }: { onUploaded: (id: number) => void }): ReactNode {
  const t = useText();
  const { progress, error, send, cancel } = useUpload(onUploaded);
  if (progress) {
    return (
      <Section
        title={progress.fileName}
        description={t('uploadingNote')}
        actions={<Button onClick={cancel}>{t('cancelUpload')}</Button>}
      >
        <Progress percent={progress.percent} status="active" aria-label={t('UPLOADING')} />
      </Section>
    );
  }
  const formats = t('formats', {
    megabytes: formatAmount(String(LIMITS.catalogueFileBytes / 2 ** 20)),
    rows: formatAmount(String(LIMITS.catalogueSheetRows)),
  });
  return (
    <Section>
      <div className={styles.stack}>
        {error !== null && <Alert type="error" showIcon title={errorMessage(error)} />}
        <FileDrop onFile={send} formats={formats} />
      </div>
    </Section>
  );
}

function RecentImports({ onOpen }: { onOpen: (id: number) => void }): ReactNode {
  const t = useText();
  const words = useConsoleText();
  const list = useList();
  const imports = trpc.catalogueImports.list.useQuery(list.input, {
    ...KEEP_PREVIOUS_PAGE,
    refetchInterval: ({ state }) => (state.data?.content.some(isWorking) ? REREAD_MS : false),
  });
  if (imports.data?.totalElements === 0) return null;

  const columns: Column<Summary>[] = [
    { title: t('file'), render: ({ fileName }) => <WrappedText>{fileName}</WrappedText> },
    { title: t('time'), render: ({ createdTime }) => formatDateTime(createdTime) },
    { title: t('operator'), render: ({ operator }) => operator },
    { title: t('status'), render: (row) => <ImportStatus status={row.status} percent={row.percent} /> },
    {
      title: t('result'),
      render: ({ status, counts }) => status === 'DONE' && counts && t('imported', { ...counts }),
    },
    {
      title: words('actions'),
      align: 'right',
      render: ({ id }) => (
        <Button size="small" onClick={() => onOpen(id)}>
          {t('open')}
        </Button>
      ),
    },
  ];
  return (
    <Section flush title={t('recent', { count: LIMITS.catalogueImportDays })}>
      <PagedTable
        label={t('import')}
        list={list}
        query={imports}
        columns={columns}
        rowKey={({ id }) => String(id)}
      />
    </Section>
  );
}
