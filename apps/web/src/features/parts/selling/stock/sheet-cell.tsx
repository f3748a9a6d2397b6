import {
  startTransition,
  useOptimistic,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import styles from './stock.module.css';

const ROW_STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

interface SheetCellProps {
  id: string;
  label: string;
  value: string;
  /** What it holds without any edit. */
  original: string;
  placeholder: string;
  isChanged: boolean;
  isWrong: boolean;
  /** This cell's text, and after a paste of several lines those of the cells below it. */
  onFill: (texts: string[]) => void;
  onMove: (rows: number) => void;
  onUndo: () => void;
}

/** A field that behaves like a spreadsheet's cell. It is a plain input, since a page has a hundred of them. */
export function SheetCell(props: SheetCellProps): ReactNode {
  const { id, label, value, original, placeholder, isChanged, isWrong, onFill, onMove, onUndo } = props;
  const [typed, setTyped] = useOptimistic(value);

  /** The field shows a key at once. The sheet follows when it has time, and at the latest when the field is left. */
  function type(text: string): void {
    startTransition(() => {
      setTyped(text);
      onFill([text]);
    });
  }

  function undo(): void {
    startTransition(() => {
      setTyped(original);
      onUndo();
    });
  }

  function followKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') undo();
    const step = event.key === 'Enter' && event.shiftKey ? -1 : ROW_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onMove(step);
  }

  function pasteColumn(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (!text.includes('\n')) return;
    event.preventDefault();
    onFill(text.replace(/\r?\n$/, '').split(/\r?\n/));
  }

  return (
    <input
      id={id}
      className={styles.cell}
      aria-label={label}
      aria-invalid={isWrong}
      data-changed={isChanged}
      inputMode="decimal"
      enterKeyHint="next"
      autoComplete="off"
      placeholder={placeholder}
      value={typed}
      onChange={({ target }) => type(target.value)}
      onBlur={() => typed !== value && onFill([typed])}
      onFocus={({ target }) => target.select()}
      onKeyDown={followKey}
      onPaste={pasteColumn}
    />
  );
}
