import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './header.module.css';

interface DropdownProps {
  label: ReactNode;
  title: string;
  children: ReactNode;
}

/** antd's dropdown brings its menu and tooltip code, which the first load has no room for. */
export function Dropdown({ label, title, children }: DropdownProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const container = useRef<HTMLDivElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    function closeIfOutside({ target }: Event): void {
      if (target instanceof Node && !container.current?.contains(target)) setIsOpen(false);
    }
    addEventListener('pointerdown', closeIfOutside, { signal: listening.signal });
    addEventListener('focusin', closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  function close(): void {
    setIsOpen(false);
    trigger.current?.focus();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key === 'Escape') close();
  }

  return (
    <div ref={container} className={styles.dropdown} onKeyDown={closeOnEscape}>
      <button
        ref={trigger}
        type="button"
        className={styles.entry}
        title={title}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {label}
      </button>
      {isOpen && (
        <div className={styles.menu} onClick={close}>
          {children}
        </div>
      )}
    </div>
  );
}
