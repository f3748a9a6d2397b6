import { CloseOutlined } from '@ant-design/icons';
import { GRADES, type NewLine } from '@partbook/contracts';
import { AutoComplete, Button, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/shared/api/hooks';
import { useDebounced } from '@/shared/browser/use-debounced';
import { formatAmount } from '@/shared/format/number';
import { useMessage } from '@/shared/i18n/use-message';
import { useText } from '../texts';
import styles from '../warehouse.module.css';
import { errorsOf, type DraftLine } from './draft';
import type { BrokenPack } from './use-broken-packs';

const FIELDS = [
  'mpn',
  'manufacturer',
  'grade',
  'quantity',
  'dateCode',
  'price',
] as const satisfies (keyof NewLine)[];

type Field = (typeof FIELDS)[number];

const INPUT_MODES: Partial<Record<Field, 'numeric' | 'decimal'>> = { quantity: 'numeric', price: 'decimal' };

const labelOf = (field: Field): Exclude<Field, 'price'> | 'askingPrice' =>
  field === 'price' ? 'askingPrice' : field;

export function LineCaptions(): ReactNode {
  const t = useText();
  return (
    <div className={styles.captions} aria-hidden>
      {FIELDS.map((field) => (
        <span key={field}>{t(labelOf(field))}</span>
      ))}
    </div>
  );
}

interface LineEditorProps {
  number: number;
  line: DraftLine;
  brokenPack: BrokenPack | null;
  showsFaults: boolean;
  onChange: (line: DraftLine) => void;
  onRemove: () => void;
}

export function LineEditor(props: LineEditorProps): ReactNode {
  const { number, line, brokenPack, showsFaults, onChange, onRemove } = props;
  const t = useText();
  const say = useMessage();
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const parts = useApiQuery('parts', { q, pageSize: 8 }, { enabled: q.length > 1 }).data?.content ?? [];
  const faults = showsFaults ? errorsOf(line) : {};
  const [fault] = Object.values(faults);
  const details = [line.packaging, line.package].filter(Boolean).join(' · ');

  const edit = (edits: Partial<NewLine>): void => onChange({ ...line, ...edits });
  const described = (field: Field): { 'aria-label': string; status?: 'error' } => ({
    'aria-label': t('lineField', { field: t(labelOf(field)), line: number }),
    status: faults[field] && 'error',
  });
  const textInput = (field: Exclude<Field, 'mpn' | 'grade'>, placeholder?: string): ReactNode => (
    <Input
      {...described(field)}
      inputMode={INPUT_MODES[field]}
      placeholder={placeholder}
      value={line[field] ?? ''}
      onChange={({ target }) => edit({ [field]: target.value })}
    />
  );

  const controls: Record<Field, ReactNode> = {
    mpn: (
      <AutoComplete
        {...described('mpn')}
        value={line.mpn}
        popupMatchSelectWidth={false}
        options={parts.map(({ id, mpn, brand }) => ({
          value: `part:${id}`,
          label: `${mpn} · ${brand}`,
          mpn,
          brand,
        }))}
        showSearch={{
          onSearch: (mpn) => {
            setTyped(mpn);
            edit({ mpn });
          },
        }}
        onSelect={(_value, { mpn, brand }) => edit({ mpn, manufacturer: brand })}
      />
    ),
    manufacturer: textInput('manufacturer'),
    grade: (
      <Select
        {...described('grade')}
        value={line.grade}
        options={GRADES.map((value) => ({ value, label: t(`grade${value}`) }))}
        popupMatchSelectWidth={false}
        onChange={(grade) => edit({ grade })}
      />
    ),
    quantity: textInput('quantity'),
    dateCode: textInput('dateCode', 'YYWW'),
    price: textInput('price'),
  };
  return (
    <div className={styles.line}>
      {FIELDS.map((field) => (
        <label key={field}>
          <span className={styles.caption}>{t(labelOf(field))}</span>
          {controls[field]}
        </label>
      ))}
      <Button
        type="text"
        size="small"
        aria-label={t('removeLine', { line: number })}
        icon={<CloseOutlined aria-hidden />}
        onClick={onRemove}
      />
      {details && <small>{t('inYourList', { details })}</small>}
      {fault && <p role="alert">{t('lineFault', { line: number, fault: say(fault) })}</p>}
      {brokenPack && (
        <p role="status">
          {t('brokenPack', {
            size: formatAmount(String(brokenPack.size)),
            loose: formatAmount(String(brokenPack.loose)),
          })}
        </p>
      )}
      {line.warnings.map((warning) => (
        <p key={warning.key}>{say(warning)}</p>
      ))}
    </div>
  );
}
