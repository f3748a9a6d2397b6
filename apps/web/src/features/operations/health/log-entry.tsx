import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Outputs } from '../api/trpc';
import { Note, WrappedText } from '../components/facts';
import styles from './log.module.css';
import { subjectPath } from './subject-path';
import { useText } from './texts';

type Entry = Outputs['operators']['actions']['content'][number];

/** An action as a sentence, with its reason, and what was sent for whoever wants it. */
export function LogEntry({ text, subject, action, reason, input }: Entry): ReactNode {
  const t = useText();
  const path = subject && subjectPath(action, subject);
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
