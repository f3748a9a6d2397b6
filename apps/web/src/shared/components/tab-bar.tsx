import type { KeyboardEvent, ReactNode } from 'react';
import { classNames } from '../format/text';
import styles from './tab-bar.module.css';

export interface Tab<Key extends string> {
  key: Key;
  label: ReactNode;
  title?: string;
}

interface TabBarProps<Key extends string> {
  label: string;
  tabs: Tab<Key>[];
  active: Key;
  onChange: (key: Key) => void;
  look?: 'line' | 'pill';
  className?: string;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A compact row of tabs. The caller shows the active tab's contents. */
export function TabBar<Key extends string>({
  label,
  tabs,
  active,
  onChange,
  look = 'line',
  className,
}: TabBarProps<Key>): ReactNode {
  function moveWithArrows(event: KeyboardEvent<HTMLElement>): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    const index = (tabs.findIndex(({ key }) => key === active) + step + tabs.length) % tabs.length;
    const next = tabs[index];
    if (next) onChange(next.key);
    event.currentTarget.querySelectorAll('button')[index]?.focus();
  }

  return (
    <div
      role="tablist"
      aria-label={label}
      className={classNames(styles.bar, styles[look], className)}
      onKeyDown={moveWithArrows}
    >
      {tabs.map((tab) => (
        <button
          key={tab.key}
          type="button"
          role="tab"
          title={tab.title}
          aria-selected={tab.key === active}
          tabIndex={tab.key === active ? 0 : -1}
          onClick={() => onChange(tab.key)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
