import { CheckCircleFilled, CloseCircleFilled, ScanOutlined, WarningFilled } from '@ant-design/icons';
import { LIMITS } from '@partbook/contracts';
import { Button } from 'antd';
import { useRef, type KeyboardEvent, type ReactNode, type RefObject, type SubmitEvent } from 'react';
import { classNames } from '@/shared/format/text';
import { ignoreEnterWhileComposing } from '@/shared/forms/ime';
import { isStrayCharacter, separatorOf, usePageKeys } from './keys';
import styles from './scanning.module.css';
import { useText } from './texts';
import type { Scanner, ScanOutcome } from './use-scanner';

const ICONS = { good: CheckCircleFilled, doubtful: WarningFilled, bad: CloseCircleFilled };

interface ScanPanelProps {
  scanner: Scanner;
  hint: string;
  onScan: (text: string) => Promise<ScanOutcome | null> | ScanOutcome | null;
  /** Buttons that act on the last scan. */
  actions?: ReactNode;
  fieldRef?: RefObject<HTMLInputElement | null>;
}

/** The field that a handheld scanner types into, wherever the focus was, and what came of the last scan. */
export function ScanPanel({ scanner, hint, onScan, actions, fieldRef }: ScanPanelProps): ReactNode {
  const t = useText();
  const ownRef = useRef<HTMLInputElement>(null);
  const field = fieldRef ?? ownRef;
  const { outcome, refusals, waiting } = scanner;

  usePageKeys((event) => {
    if (isStrayCharacter(event)) field.current?.focus();
  });

  function typeSeparator(event: KeyboardEvent<HTMLInputElement>): void {
    ignoreEnterWhileComposing(event);
    const separator = separatorOf(event, event.currentTarget.value);
    if (!separator) return;
    event.preventDefault();
    event.currentTarget.value += separator;
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const text = field.current?.value.trim();
    event.currentTarget.reset();
    if (text) scanner.enqueue(() => onScan(text));
  }

  return (
    <div className={styles.panel}>
      <form className={styles.field} onSubmit={submit}>
        <ScanOutlined aria-hidden />
        {/* React does not hold its text: a render for each of 300 characters would fall behind the scanner. */}
        <input
          ref={field}
          autoFocus
          aria-label={t('scan')}
          placeholder={hint}
          maxLength={LIMITS.scanCharacters}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onKeyDown={typeSeparator}
        />
        {waiting > 0 && <span className="muted">{t('queued', { count: waiting })}</span>}
      </form>
      <div role="status" aria-label={t('scan')} className={styles.status}>
        {outcome && <Outcome {...outcome} actions={outcome.tone !== 'bad' && actions} />}
      </div>
      {refusals.length > 0 && (
        <div className={styles.refusals}>
          <span className="muted">{t('refusedEarlier')}</span>
          <ul>
            {refusals.map((refusal, index) => (
              <li key={index}>{refusal}</li>
            ))}
          </ul>
          <Button size="small" onClick={scanner.clearRefusals}>
            {t('clear')}
          </Button>
        </div>
      )}
    </div>
  );
}

function Outcome({ tone, title, details, actions }: ScanOutcome & { actions: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={classNames(styles.outcome, styles[tone])}>
      <Icon aria-hidden className={styles.icon} />
      <div className={styles.words}>
        <strong>{title}</strong>
        {details}
      </div>
      {actions}
    </div>
  );
}
