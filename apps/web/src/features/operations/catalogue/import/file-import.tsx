import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Progress } from 'antd';
import type { ReactNode } from 'react';
import { errorMessage, isApiError } from '@/shared/api/client';
import { Empty } from '@/shared/components/panel-state';
import { Section } from '@/shared/components/titled-page';
import { formatAmount } from '@/shared/format/number';
import { useMessage } from '@/shared/i18n/use-message';
import { asApiError } from '../../api/errors';
import { trpc, trpcClient } from '../../api/trpc';
import { ActionButton } from '../../components/action-button';
import { ConsoleQueryPanel } from '../../components/console-query-panel';
import styles from '../catalogue.module.css';
import { useText } from '../texts';
import { ImportColumns } from './import-columns';
import { isWorking, type CatalogueImport } from './import-status';
import { LeftOutRows } from './left-out-rows';

const REREAD_MS = 500;

/** The work is the server's, so a reload, another tab or a colleague finds it where it is. */
export function FileImport({ id, onBack }: { id: number; onBack: () => void }): ReactNode {
  const t = useText();
  const query = trpc.catalogueImports.one.useQuery(
    { id },
    { refetchInterval: ({ state }) => (state.data && isWorking(state.data) ? REREAD_MS : false) },
  );
  if (isApiError(asApiError(query.error), 'NOT_FOUND')) {
    return (
      <Section>
        <Empty>
          {t('importGone')}
          <Button onClick={onBack}>{t('allImports')}</Button>
        </Empty>
      </Section>
    );
  }
  return (
    <ConsoleQueryPanel query={query}>{(file) => <Steps file={file} onBack={onBack} />}</ConsoleQueryPanel>
  );
}

function Steps({ file, onBack }: { file: CatalogueImport; onBack: () => void }): ReactNode {
  const t = useText();
  const { id, status, report, layout } = file;
  const stored = trpc.useUtils().catalogueImports.one;
  // One at a time, and each until its count has replaced the last on screen.
  const check = useMutation({
    mutationFn: (options: CatalogueImport['options']) =>
      trpcClient.catalogueImports.check.mutate({ id, options }),
    scope: { id: `check ${id}` },
    onSettled: () => stored.invalidate({ id }),
  });
  const options = check.isPending ? check.variables : file.options;
  const isEditable = file.isUploaded && status !== 'IMPORTING' && status !== 'DONE';
  const hasFailed = status === 'STOPPED' || status === 'FAILED';

  return (
    <>
      <Section
        title={file.fileName}
        actions={
          <>
            <Button onClick={onBack}>{t('allImports')}</Button>
            {isEditable && hasFailed && (
              <Button loading={check.isPending} onClick={() => check.mutate(options)}>
                {t('checkAgain')}
              </Button>
            )}
            <Decisions file={file} isChanging={check.isPending} onDiscarded={onBack} />
          </>
        }
      >
        <div className={styles.stack}>
          {check.error && <Alert type="error" showIcon title={errorMessage(asApiError(check.error))} />}
          <Standing file={file} />
        </div>
      </Section>
      {isEditable && layout && <ImportColumns layout={layout} options={options} onChange={check.mutate} />}
      {report && report.faults.length > 0 && <LeftOutRows file={file} report={report} />}
    </>
  );
}

interface DecisionsProps {
  file: CatalogueImport;
  isChanging: boolean;
  onDiscarded: () => void;
}

function Decisions({
  file: { id, run, status, report },
  isChanging,
  onDiscarded,
}: DecisionsProps): ReactNode {
  const t = useText();
  const start = trpc.catalogueImports.start.useMutation();
  const stop = trpc.catalogueImports.stop.useMutation();
  const discard = trpc.catalogueImports.discard.useMutation({ onSuccess: onDiscarded });
  const count = report ? report.counts.added + report.counts.updated : 0;
  if (status === 'DONE') return null;
  if (status === 'IMPORTING') {
    return (
      <ActionButton
        key="stop"
        danger
        confirm={t('stopQuestion')}
        done={null}
        action={() => stop.mutateAsync({ id })}
      >
        {t('stop')}
      </ActionButton>
    );
  }
  return (
    <>
      <ActionButton done={null} action={() => discard.mutateAsync({ id })}>
        {t('discard')}
      </ActionButton>
      {status === 'CHECKED' && (
        <ActionButton
          type="primary"
          disabled={isChanging || count === 0}
          done={null}
          action={() => start.mutateAsync({ id, run })}
        >
          {t('importParts', { count, parts: formatAmount(String(count)) })}
        </ActionButton>
      )}
    </>
  );
}

function Standing({ file }: { file: CatalogueImport }): ReactNode {
  const t = useText();
  const say = useMessage();
  const { status, percent, failure, report } = file;
  if (isWorking(file)) {
    return (
      <div>
        <span role="status">{t(status)}</span>
        {status !== 'UPLOADING' && <span className="muted"> · {t('goesOn')}</span>}
        <Progress percent={percent} status="active" aria-label={t(status)} />
      </div>
    );
  }
  if (failure) return <Alert type="error" showIcon title={say(failure)} />;
  if (!report)
    return <Alert type="warning" showIcon title={t(file.isUploaded ? 'stoppedNote' : 'uploadCutShort')} />;

  const isDone = status === 'DONE';
  return (
    <>
      <Alert type={isDone ? 'success' : 'info'} showIcon title={t(isDone ? 'doneNote' : 'checkedNote')} />
      <dl className={styles.counts}>
        {(['added', 'updated', 'unchanged', 'faulty'] as const).map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{formatAmount(String(report.counts[name]))}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
