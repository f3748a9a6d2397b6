import type { ReactNode } from 'react';
import styles from './box-label.module.css';
import type { Party } from './paper';
import { PrintedCode } from './printed-code';

interface BoxLabelProps {
  number: string;
  to: Party;
  from: Party;
  /** Such as how many lines and pieces it holds. */
  notes: string[];
}

/** For the outside of a box, 100 by 150 mm. It never names the parts. */
export function BoxLabel({ number, to, from, notes }: BoxLabelProps): ReactNode {
  return (
    <article className={styles.label}>
      <header>
        <PrintedCode value={number} size={112} />
        <strong>{number}</strong>
      </header>
      <Address party={to} className={styles.to} />
      <Address party={from} />
      <footer>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </footer>
    </article>
  );
}

function Address({ party, className }: { party: Party; className?: string }): ReactNode {
  return (
    <section className={className}>
      <small>{party.role}</small>
      <strong>{party.name}</strong>
      {party.lines?.filter(Boolean).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}
