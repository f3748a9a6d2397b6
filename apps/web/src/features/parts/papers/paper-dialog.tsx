import { PrinterOutlined } from '@ant-design/icons';
import { Button, Modal } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Paper, type PaperProps } from './paper';
import styles from './paper.module.css';
import { useText } from './texts';

/** Each sheet's foot shows the name, and a browser offers the document's title as the PDF's file name. */
function usePrintedName(name: string): void {
  useEffect(() => {
    const { style } = document.documentElement;
    let pageTitle = document.title;
    const listening = new AbortController();
    function rename(): void {
      pageTitle = document.title;
      document.title = name;
    }
    function restore(): void {
      document.title = pageTitle;
    }
    style.setProperty('--paper-name', JSON.stringify(name));
    window.addEventListener('beforeprint', rename, { signal: listening.signal });
    window.addEventListener('afterprint', restore, { signal: listening.signal });
    return () => {
      listening.abort();
      style.removeProperty('--paper-name');
    };
  }, [name]);
}

interface PrintDialogProps {
  title: string;
  /** The number of what it is about. */
  number: string;
  width?: number;
  /** What the dialog shows, if not all that is printed. */
  preview?: ReactNode;
  /** Choices of what to print, above the preview. */
  options?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A preview. While it is open, the browser prints its children and nothing else of the page. */
export function PrintDialog({
  title,
  number,
  width = 820,
  children,
  preview = children,
  options,
  onClose,
}: PrintDialogProps): ReactNode {
  const t = useText();
  const button = useRef<HTMLButtonElement>(null);
  usePrintedName(`${title} ${number}`);
  const print = (
    <Button ref={button} type="primary" icon={<PrinterOutlined aria-hidden />} onClick={() => window.print()}>
      {t('print')}
    </Button>
  );
  return (
    <Modal
      open
      centered
      width={width}
      title={title}
      footer={print}
      afterOpenChange={() => button.current?.focus()}
      onCancel={onClose}
    >
      {options && <div className={styles.options}>{options}</div>}
      <div className={styles.preview}>{preview}</div>
      {createPortal(<div className={styles.printed}>{children}</div>, document.body)}
    </Modal>
  );
}

export function PaperDialog({ onClose, ...paper }: PaperProps & { onClose: () => void }): ReactNode {
  return (
    <PrintDialog title={paper.title} number={paper.number} onClose={onClose}>
      <Paper {...paper} />
    </PrintDialog>
  );
}
