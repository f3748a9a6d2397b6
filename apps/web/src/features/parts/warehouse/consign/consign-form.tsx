import { PlusOutlined, UploadOutlined } from '@ant-design/icons';
import type { Consignment } from '@partbook/contracts';
import { Alert, Button, Input } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { errorMessage } from '@/shared/api/client';
import { useApiMutation } from '@/shared/api/hooks';
import { useLocalPage } from '@/shared/components/local-paging';
import { useText } from '../texts';
import styles from '../warehouse.module.css';
import { asNewLine, BLANK_LINE, errorsOf, isBlank, splitPacks, type DraftLine } from './draft';
import { LineCaptions, LineEditor } from './line-editor';
import { StockListDialog } from './stock-list-dialog';
import { useBrokenPacks } from './use-broken-packs';

interface ConsignFormProps {
  startingLines: () => DraftLine[];
  onUnsent: (lines: DraftLine[]) => void;
  onDone: (consignment: Consignment) => void;
}

export function ConsignForm({ startingLines, onUnsent, onDone }: ConsignFormProps): ReactNode {
  const t = useText();
  const [lines, setLines] = useState(startingLines);
  const [remark, setRemark] = useState('');
  const [showsFaults, setShowsFaults] = useState(false);
  const [isUploading, setIsUploading] = useState(false);
  const { shown, offset, pager, showRow } = useLocalPage(lines);
  const brokenPackOf = useBrokenPacks(lines);
  const broken = lines.flatMap((line, position) => (brokenPackOf(line) ? [position] : []));
  const consign = useApiMutation('consign', {
    invalidates: ['consignmentSummaries'],
    toastErrors: false,
    onSuccess: onDone,
  });

  // Lines that are on their way must not come back after a reload, to be announced twice.
  const isSent = consign.isPending || consign.isSuccess;
  useEffect(() => onUnsent(isSent ? [] : lines), [onUnsent, isSent, lines]);

  const keep = (kept: DraftLine[]): void => setLines(kept.length > 0 ? kept : [BLANK_LINE]);

  function addLine(): void {
    setShowsFaults(false);
    setLines([...lines, BLANK_LINE]);
    showRow(lines.length);
  }

  function takeList(listed: DraftLine[]): void {
    const all = [...lines.filter((line) => !isBlank(line)), ...listed];
    keep(all);
    setIsUploading(false);
    showRow(
      Math.max(
        0,
        all.findIndex((line) => line.warnings.length > 0),
      ),
    );
  }

  function splitBrokenPacks(): void {
    setLines(
      lines.flatMap((line) => {
        const brokenPack = brokenPackOf(line);
        return brokenPack ? splitPacks(line, brokenPack.loose) : line;
      }),
    );
  }

  /** Each click goes on to the next page that has one. */
  function showBrokenPack(): void {
    showRow(broken.find((position) => position >= offset + shown.length) ?? broken[0] ?? 0);
  }

  function submit(): void {
    const given = lines.filter((line) => !isBlank(line));
    const faulty = given.findIndex((line) => Object.keys(errorsOf(line)).length > 0);
    keep(given);
    setShowsFaults(true);
    if (faulty >= 0) showRow(faulty);
    if (faulty >= 0 || given.length === 0) return;
    consign.mutate({ lines: given.map(asNewLine), remark });
  }

  return (
    <>
      <div className={styles.lines}>
        <LineCaptions />
        {shown.map((line, index) => (
          <LineEditor
            key={offset + index}
            number={offset + index + 1}
            line={line}
            brokenPack={brokenPackOf(line)}
            showsFaults={showsFaults}
            onChange={(edited) => setLines(lines.with(offset + index, edited))}
            onRemove={() => keep(lines.toSpliced(offset + index, 1))}
          />
        ))}
        {pager}
        <div className={styles.tools}>
          <Button icon={<PlusOutlined aria-hidden />} onClick={addLine}>
            {t('addLine')}
          </Button>
          <Button icon={<UploadOutlined aria-hidden />} onClick={() => setIsUploading(true)}>
            {t('uploadStockList')}
          </Button>
        </div>
      </div>
      {broken.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={
            <div className={styles.tools}>
              {t('brokenPacks', { count: broken.length })}
              {lines.length > shown.length && (
                <Button size="small" onClick={showBrokenPack}>
                  {t('showLine')}
                </Button>
              )}
              <Button size="small" onClick={splitBrokenPacks}>
                {t('splitPacks')}
              </Button>
            </div>
          }
        />
      )}
      {consign.error && <Alert type="error" showIcon title={errorMessage(consign.error)} />}
      <div className={styles.send}>
        <label className={styles.field}>
          {t('remark')}
          <Input maxLength={200} value={remark} onChange={({ target }) => setRemark(target.value)} />
        </label>
        <Button type="primary" loading={consign.isPending} onClick={submit}>
          {t('consign')}
        </Button>
      </div>
      {isUploading && <StockListDialog onTake={takeList} onClose={() => setIsUploading(false)} />}
    </>
  );
}
