import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { isSecondClick } from '@/shared/browser/double-click';
import { exact } from '@/shared/format/exact';
import { formatMoney } from '@/shared/format/money';
import common from '../bom.module.css';
import type { Editor } from '../editor';
import { isSafeMatch, LINE_STATES, stateOf, suggestedOffer, type LineState } from '../line-state';
import { useText as useQuoteText } from '../texts';
import type { Row } from '../use-quote';
import { chooseParts, undoAccepting } from './choose-parts';
import styles from './summary.module.css';
import { useText } from './texts';

interface QuoteSummaryProps {
  rows: Row[];
  editor: Editor | undefined;
  /** The state whose lines the table shows, if it shows only those. */
  shown: LineState | undefined;
  onShow: (state: LineState | undefined) => void;
}

function suggestedCost(rows: Row[]): string {
  const offers = rows.flatMap((row) => suggestedOffer(row) ?? []);
  return formatMoney(offers.reduce((sum, { cost, fee }) => sum + exact(cost) + exact(fee), 0n));
}

/** How many lines are ready, to confirm and not available. Each count shows its lines. */
export function QuoteSummary({ rows, editor, shown, onShow }: QuoteSummaryProps): ReactNode {
  const t = useText();
  const quoteText = useQuoteText();

  function hintOf(state: LineState, inState: Row[]): string {
    if (state === 'unavailable') return t('unavailableHint');
    if (state === 'toConfirm')
      return inState.length > 0 ? t('toConfirmCost', { cost: suggestedCost(inState) }) : t('toConfirmHint');
    const short = inState.filter(({ shortfall }) => shortfall !== '0').length;
    return short > 0 ? t('partlyCovered', { count: short }) : t('readyHint');
  }

  return (
    <section className={styles.summary} aria-label={t('summary')}>
      <div className={styles.states}>
        {LINE_STATES.map((state) => {
          const inState = rows.filter((row) => stateOf(row) === state);
          return (
            <button
              key={state}
              type="button"
              data-state={inState.length > 0 ? state : undefined}
              aria-pressed={state === shown}
              onClick={() => onShow(state === shown ? undefined : state)}
            >
              <strong>{inState.length}</strong> <b>{quoteText(state)}</b>{' '}
              <small>{hintOf(state, inState)}</small>
            </button>
          );
        })}
      </div>
      {editor && <AcceptAll rows={rows} editor={editor} />}
    </section>
  );
}

function AcceptAll({ rows, editor }: { rows: Row[]; editor: Editor }): ReactNode {
  const t = useText();
  const [accepted, setAccepted] = useState<Row[]>([]);
  const matches = rows.filter(isSafeMatch);
  const earlier = matches.filter(({ reason }) => reason === 'REMEMBERED').length;
  const figures = {
    count: matches.length,
    earlier,
    byValue: matches.length - earlier,
    cost: suggestedCost(matches),
  };

  function accept(): void {
    const choices = matches.map((row) => ({ row, partId: row.candidates[0]?.id ?? null }));
    chooseParts(editor.draft.id, choices);
    setAccepted(matches);
  }

  function undo(): void {
    if (isSecondClick()) return;
    undoAccepting(editor.draft.id, accepted);
    setAccepted([]);
  }

  if (matches.length > 0) {
    return (
      <div className={styles.bulk}>
        <Button type="primary" disabled={editor.isStale} onClick={accept}>
          {t(earlier > 0 ? 'acceptAllMixed' : 'acceptAll', figures)}
        </Button>
        <small>{t(earlier > 0 ? 'acceptAllMixedHint' : 'acceptAllHint', figures)}</small>
      </div>
    );
  }
  if (accepted.length === 0) return null;
  return (
    <div className={styles.bulk} role="status">
      <span>
        {t('accepted', { count: accepted.length })}{' '}
        <button type="button" className={common.link} onClick={undo}>
          {t('undo')}
        </button>
      </span>
    </div>
  );
}
