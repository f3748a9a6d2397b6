import type { ReactNode } from 'react';
import styles from './stock.module.css';

/** A cell's value, with any note in small print under it. */
export function TwoLines({ note, children }: { note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      {note && <small className={styles.note}>{note}</small>}
    </>
  );
}
