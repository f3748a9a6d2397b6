import { describeParameters, exactKey, type Candidate, type ComparedPart } from '@partbook/contracts';
import type { ReactNode } from 'react';
import { usePartWords } from '@/shared/i18n/part-words';
import { joinFacts } from '../quote-words';
import type { Row } from '../use-quote';
import { Differences } from './differences';
import styles from './suggestions.module.css';
import { useText } from './texts';

interface OfferedPartProps {
  part: ComparedPart & { description?: string };
  asked: Row['asked'];
  /** Its MPN, as a link or as text, and the tags beside it. */
  children: ReactNode;
}

/** A part as it stands beside a line: what it is, and how it differs. It is all phrasing, so it may be in a button. */
export function OfferedPart({ part, asked, children }: OfferedPartProps): ReactNode {
  const words = usePartWords();
  const { parameters, differences } = part;
  const details = parameters ? [describeParameters(parameters)] : [part.package, part.description];
  const facts = joinFacts([words.brand(part), ...details]);
  return (
    <span className={styles.offered}>
      <span className={styles.heading}>{children}</span>
      <small title={facts}>{facts}</small>
      <Differences asked={asked} offered={parameters} differences={differences} />
    </span>
  );
}

export function ReasonTag({ row, candidate }: { row: Row; candidate: Candidate }): ReactNode {
  const t = useText();
  const { reason, mpn, offer } = candidate;
  function label(): string {
    if (reason !== 'NAMED') return t(reason);
    if (exactKey(row.lines[0]?.mpn ?? '') !== exactKey(mpn)) return t('byCode');
    return t(row.part || !offer ? 'NAMED' : 'whichMaker');
  }
  return (
    <span className={styles.tag} data-reason={reason}>
      {label()}
    </span>
  );
}
