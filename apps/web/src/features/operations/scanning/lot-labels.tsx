import { lotNumber } from '@partbook/contracts';
import { useState, type ReactNode } from 'react';
import { PrintDialog } from '@/features/parts/papers/paper-dialog';
import { PrintedCode } from '@/features/parts/papers/printed-code';
import { Pager } from '@/shared/components/pager';
import { classNames } from '@/shared/format/text';
import { usePartWords } from '@/shared/i18n/part-words';
import { trpc, type Inputs, type Outputs } from '../api/trpc';
import { ConsoleQueryPanel } from '../components/console-query-panel';
import { openDialog } from '../components/dialog-host';
import { SegmentedChoice } from '../components/segmented-choice';
import styles from './lot-labels.module.css';
import { useText } from './texts';

type Subject = Inputs['warehouse']['lots']['labels']['of'];
type Label = Outputs['warehouse']['lots']['labels']['content'][number];

const STOCKS = ['ROLL', 'SHEET'] as const;
const PREVIEWED = 6;

export function openLotLabels(of: Subject, number: string): void {
  openDialog((close) => <LotLabelsDialog of={of} number={number} onClose={close} />);
}

function LotLabelsDialog({ of, ...dialog }: { of: Subject; number: string; onClose: () => void }): ReactNode {
  const t = useText();
  const [stock, setStock] = useState<(typeof STOCKS)[number]>('ROLL');
  const [pageNo, setPageNo] = useState(1);
  const query = trpc.warehouse.lots.labels.useQuery({ of, pageNo });
  const page = query.data;
  const skipped = (pageNo - 1) * (page?.pageSize ?? 0);
  const options = (
    <>
      <SegmentedChoice options={STOCKS} labelOf={t} value={stock} onChange={setStock} />
      {page && page.totalElements > 1 && (
        <span className="muted">
          {t('labelRange', {
            first: skipped + 1,
            last: skipped + page.content.length,
            total: page.totalElements,
          })}
        </span>
      )}
    </>
  );
  const preview = (
    <ConsoleQueryPanel query={query}>
      {(loaded) => (
        <>
          <Labels labels={loaded.content.slice(0, PREVIEWED)} className={styles.preview} />
          {loaded.content.length > PREVIEWED && (
            <p className="muted">{t('andMore', { count: loaded.content.length - PREVIEWED })}</p>
          )}
          <Pager page={loaded} onChange={setPageNo} />
        </>
      )}
    </ConsoleQueryPanel>
  );
  return (
    <PrintDialog {...dialog} title={t('lotLabels')} width={760} options={options} preview={preview}>
      <Labels labels={page?.content ?? []} className={stock === 'ROLL' ? styles.roll : styles.sheet} />
    </PrintDialog>
  );
}

function Labels({ labels, className }: { labels: Label[]; className: string | undefined }): ReactNode {
  return (
    <div className={className}>
      {labels.map((label) => (
        <LotLabel key={label.lotId} {...label} />
      ))}
    </div>
  );
}

function LotLabel({ lotId, mpn, manufacturer, grade, dateCode, makerLotCode, bin }: Label): ReactNode {
  const t = useText();
  const words = usePartWords();
  return (
    <article className={styles.label}>
      <strong className={classNames(styles.mpn, mpn.length > 22 && styles.long)}>{mpn}</strong>
      <div className={styles.body}>
        <PrintedCode value={lotNumber(lotId)} size={68} />
        <div>
          <strong>{lotNumber(lotId)}</strong>
          <p>{t('dateCodeIs', { dateCode })}</p>
          {makerLotCode && <p>{t('lotCodeIs', { makerLotCode })}</p>}
          {bin && <p>{t('binIs', { bin })}</p>}
        </div>
      </div>
      <p>
        {words.grade(grade)} · {manufacturer}
      </p>
    </article>
  );
}
