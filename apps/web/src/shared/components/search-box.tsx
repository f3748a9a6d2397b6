import { SearchOutlined } from '@ant-design/icons';
import { LIMITS } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { classNames } from '../format/text';
import styles from './search-box.module.css';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (typed: string) => void;
  className?: string;
}

/** Light enough for the home page's first load, which the component library's input is not. */
export function SearchBox({ label, value, onChange, className }: SearchBoxProps): ReactNode {
  return (
    <label className={classNames(styles.box, className)}>
      <SearchOutlined aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.unitCharacters}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
