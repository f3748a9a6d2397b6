import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Outputs } from '../api/trpc';
import { Note, WrappedText } from '../components/facts';
import { consignmentPath, pickingPath } from '../scanning/code-finder';
import styles from './log.module.css';
import { useText } from './texts';

type Entry = Outputs['operators']['actions']['content'][number];

/** The page of a number such as S000002. Other subjects have none of their own. */
function pathOf(subject: string): string | null {
  const [, letter, id = ''] = /^([CSL])0*(\d+)$/.exec(subject) ?? [];
  if (letter === 'C') return consignmentPath(id);
  if (letter === 'S') return pickingPath(id);
  return letter === 'L' ? `/operator/lots?search=${subject}` : null;
}

/** An action as a sentence, with its reason, and what was sent for whoever wants it. */
export function LogEntry({ text, subject, action, reason, input }: Entry): ReactNode {
  const t = useText();
  const path = subject && /^(warehouse|corrections)\./.test(action) ? pathOf(subject) : null;
  const start = subject ? text.indexOf(subject) : -1;
  return (
    <WrappedText>
      {subject && path && start >= 0 ? (
        <>
          {text.slice(0, start)}
          <Link to={path} className={styles.subject}>
            {subject}
          </Link>
          {text.slice(start + subject.length)}
        </>
      ) : (
        text
      )}
      {reason && <Note>{t('reason', { reason })}</Note>}
      {input !== '{}' && (
        <details className={styles.details}>
          <summary>{t('details')}</summary>
          <code>{input}</code>
        </details>
      )}
    </WrappedText>
  );
}
