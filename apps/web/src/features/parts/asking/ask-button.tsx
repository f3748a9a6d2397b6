import { MY_WANTS_PATH } from '@partbook/contracts';
import { Button, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useLoginPath } from '@/shared/routing/paths';
import { useMember } from '@/shared/session/session';
import { AskDialog, type Asking } from './ask-dialog';
import styles from './asking.module.css';
import { useText } from './texts';

interface AskButtonProps extends Asking {
  label?: string;
  /** Without these, it looks like a link. */
  button?: ButtonProps;
  /** For a button that stands for one part: it gives way to a link to the want, so that nobody asks twice. */
  once?: boolean;
}

/** "Ask for it". A visitor signs in first, and comes back to the same page. */
export function AskButton({ label, button, once, ...asking }: AskButtonProps): ReactNode {
  const t = useText();
  const member = useMember();
  const navigate = useNavigate();
  const loginPath = useLoginPath();
  const [isOpen, setIsOpen] = useState(false);
  const [isAsked, setIsAsked] = useState(false);
  if (once && isAsked) {
    return (
      <Link to={MY_WANTS_PATH}>
        {t('askedAlready')} · {t('myWants')}
      </Link>
    );
  }

  const open = (): void => (member ? setIsOpen(true) : void navigate(loginPath));
  return (
    <>
      {button ? (
        <Button {...button} onClick={open}>
          {label ?? t('ask')}
        </Button>
      ) : (
        <button type="button" className={styles.link} onClick={open}>
          {label ?? t('ask')}
        </button>
      )}
      {isOpen && <AskDialog {...asking} onAsked={() => setIsAsked(true)} onClose={() => setIsOpen(false)} />}
    </>
  );
}
