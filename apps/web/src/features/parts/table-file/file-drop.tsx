import { CloudUploadOutlined, LoadingOutlined } from '@ant-design/icons';
import { LIMITS } from '@partbook/contracts';
import { useState, type DragEvent, type ReactNode } from 'react';
import styles from './table-file.module.css';
import { useText } from './texts';

interface FileDropProps {
  onFile: (file: File) => void;
  isReading?: boolean;
  /** What it takes, if that is not what a BOM may be. */
  formats?: string;
}

/** Takes a spreadsheet of any name, since its extension may be wrong. */
export function FileDrop({ onFile, isReading = false, formats }: FileDropProps): ReactNode {
  const t = useText();
  const [isOver, setIsOver] = useState(false);

  function follow(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
    if (file) onFile(file);
  }

  return (
    <label
      className={styles.drop}
      data-over={isOver}
      onDragOver={follow}
      onDragLeave={follow}
      onDrop={follow}
    >
      {isReading ? <LoadingOutlined aria-hidden /> : <CloudUploadOutlined aria-hidden />}
      <strong>{t(isReading ? 'reading' : 'drop')}</strong>
      <small>
        {formats ??
          t('formats', {
            megabytes: LIMITS.tableFileBytes / 2 ** 20,
            count: LIMITS.tableLines,
            lines: LIMITS.tableLines.toLocaleString('en'),
          })}
      </small>
      <input
        type="file"
        className="visually-hidden"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // The same file can then be chosen again, after it has been corrected.
          target.value = '';
        }}
      />
    </label>
  );
}
