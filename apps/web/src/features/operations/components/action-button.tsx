import { Button, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useIsBusy } from '@/shared/api/change-hooks';
import { useCommonText } from '@/shared/i18n/common-texts';
import { toast } from '@/shared/toast/toast';
import styles from './components.module.css';
import { reportIfHeld } from './held';
import { ask, type Warnings } from './question';
import { showRefusal } from './refusal';

interface ActionButtonProps extends Omit<ButtonProps, 'onClick' | 'children'> {
  action: () => Promise<unknown>;
  /** Names the item in a question or a refusal, since its row may be gone by then. */
  subject?: string;
  /** A question to ask first. */
  confirm?: string;
  /** What to ask about again. */
  warningsOf?: () => Warnings | Promise<Warnings>;
  /** What to do if it is refused because the item's state has changed. */
  advice?: string;
  /** What to say when it is done; null where the result speaks for itself. */
  done?: string | null;
  children: string;
}

/** Does one thing, and says how it went. */
export function ActionButton({
  action,
  subject,
  confirm,
  warningsOf,
  advice,
  done,
  ...buttonProps
}: ActionButtonProps): ReactNode {
  const common = useCommonText();
  const [isWaiting, setIsWaiting] = useState(false);
  const isBusy = useIsBusy(isWaiting);
  const title = subject ? `${buttonProps.children} · ${subject}` : buttonProps.children;

  async function run(): Promise<void> {
    setIsWaiting(true);
    try {
      if (!(await ask({ title, question: confirm, warnings: await warningsOf?.() }))) return;
      await action();
      if (done !== null) toast.success(done ?? common('success'));
    } catch (error) {
      if (!reportIfHeld(error)) showRefusal({ title, error, advice });
    } finally {
      setIsWaiting(false);
    }
  }

  return <Button {...buttonProps} loading={isBusy} onClick={() => void run()} />;
}

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.buttons}>{children}</span>;
}
