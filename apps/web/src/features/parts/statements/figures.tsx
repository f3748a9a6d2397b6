import type { ReactNode } from 'react';
import styles from './statements.module.css';

/** The headline figures of a month, each under its label. */
export function Figures({ figures }: { figures: [label: string, value: string][] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
