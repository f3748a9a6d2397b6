import { ExportOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { UNKNOWN } from '@/shared/format/number';
import { classNames } from '@/shared/format/text';
import styles from './facts.module.css';
import { useText } from './texts';

interface FactsProps {
  facts: [label: string, value: ReactNode][];
  className?: string;
}

export function Facts({ facts, className }: FactsProps): ReactNode {
  return (
    <dl className={classNames(styles.facts, className)}>
      {facts.map(([label, value], position) => (
        // oxlint-disable-next-line no-array-index-key -- A part's attribute may have any label.
        <div key={position}>
          <dt>{label}</dt>
          <dd>{value || UNKNOWN}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DatasheetLink({ address }: { address: string | undefined }): ReactNode {
  const t = useText();
  if (!address) return UNKNOWN;
  return (
    <a href={address} target="_blank" rel="noreferrer" aria-label={t('datasheet')}>
      {t('openDatasheet')} <ExportOutlined aria-hidden />
    </a>
  );
}
