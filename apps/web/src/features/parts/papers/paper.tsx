import { Fragment, type ReactNode } from 'react';
import { useSiteName } from '@/shared/api/site-name';
import { UNKNOWN } from '@/shared/format/number';
import { formatDate } from '@/shared/format/time';
import styles from './paper.module.css';
import { PrintedCode } from './printed-code';
import { useText } from './texts';

type Optional = string | null | undefined;

export interface Party {
  /** Such as "Seller". */
  role: string;
  name: string;
  /** Empty ones are left out. */
  lines?: Optional[];
}

interface PaperColumn {
  title: string;
  /** Set to the right, and never broken. */
  isFigure?: boolean;
}

export interface PaperProps {
  title: string;
  number: string;
  time: number;
  /** For a paper that travels with a box: the number is set large, and as a QR code. */
  isScannable?: boolean;
  parties: Party[];
  /** One with no value is left out. */
  facts?: [label: string, value: Optional][];
  /** The paper adds a first column that numbers the rows. */
  columns: PaperColumn[];
  rows: { key: string; cells: ReactNode[] }[];
  /** The last is the grand total. */
  totals: [label: string, value: string][];
  notes?: Optional[];
}

/** A business paper, laid out for A4. `PaperDialog` prints it. */
export function Paper({
  parties,
  facts = [],
  columns,
  rows,
  totals,
  notes = [],
  ...head
}: PaperProps): ReactNode {
  return (
    <article className={styles.paper}>
      <Head {...head} />
      <div className={styles.parties}>
        {parties.map(({ role, name, lines = [] }) => (
          <section key={role}>
            <small>{role}</small>
            <strong>{name}</strong>
            <Paragraphs texts={lines} />
          </section>
        ))}
      </div>
      <Pairs className={styles.facts} pairs={facts} />
      <Lines columns={columns} rows={rows}>
        <Pairs className={styles.totals} pairs={totals} />
        <Paragraphs texts={notes} />
      </Lines>
    </article>
  );
}

function Head({
  title,
  number,
  time,
  isScannable,
}: Pick<PaperProps, 'title' | 'number' | 'time' | 'isScannable'>): ReactNode {
  const t = useText();
  const siteName = useSiteName();
  return (
    <header className={styles.head}>
      <div className={styles.title}>
        <small>{siteName}</small>
        <h2>{title}</h2>
      </div>
      <dl className={styles.reference}>
        <dt>{t('number')}</dt>
        <dd className={isScannable ? styles.large : undefined}>{number}</dd>
        <dt>{t('date')}</dt>
        <dd>{formatDate(time)}</dd>
      </dl>
      {isScannable && <PrintedCode value={number} size={76} />}
    </header>
  );
}

/** Its children follow the last row, on the same sheet. */
function Lines({
  columns,
  rows,
  children,
}: Pick<PaperProps, 'columns' | 'rows'> & { children: ReactNode }): ReactNode {
  const classOf = (column: number): string | undefined =>
    columns[column]?.isFigure ? styles.figure : undefined;
  const lines = rows.map(({ key, cells }, row) => (
    <tr key={key}>
      <td>{row + 1}</td>
      {cells.map((cell, column) => (
        <td key={column} className={classOf(column)}>
          {cell === '' ? UNKNOWN : (cell ?? UNKNOWN)}
        </td>
      ))}
    </tr>
  ));
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">#</th>
          {columns.map(({ title }, column) => (
            <th key={title} scope="col" className={classOf(column)}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{lines.slice(0, -1)}</tbody>
      <tbody className={styles.ending}>
        {lines.at(-1)}
        <tr>
          <td colSpan={columns.length + 1} className={styles.foot}>
            {children}
          </td>
        </tr>
      </tbody>
    </table>
  );
}

function Pairs({ className, pairs }: { className?: string; pairs: [string, Optional][] }): ReactNode {
  const given = pairs.filter(([, value]) => value);
  if (given.length === 0) return null;
  return (
    <dl className={className}>
      {given.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Paragraphs({ texts }: { texts: Optional[] }): ReactNode {
  return texts.filter(Boolean).map((text, index) => <p key={index}>{text}</p>);
}
