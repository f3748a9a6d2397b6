import { WarningOutlined } from '@ant-design/icons';
import {
  describeParameters,
  exactKey,
  isMismatch,
  type ComparedPart,
  type GradeOption,
} from '@partbook/contracts';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { exact } from '@/shared/format/exact';
import { formatAmount } from '@/shared/format/number';
import { formatDateTime } from '@/shared/format/time';
import { formatPiecePrice, formatMoney } from '@/shared/format/money';
import { usePartWords } from '@/shared/i18n/part-words';
import { useMessage } from '@/shared/i18n/use-message';
import { partPath } from '@/shared/routing/part-paths';
import parts from '../catalogue/parts.module.css';
import type { Draft } from '../drafts/draft';
import { chooseLines, editLines } from '../drafts/edit-draft';
import { AskForLine } from './ask-for-lines';
import common from './bom.module.css';
import type { Editor } from './editor';
import { isSubstituted } from './line-state';
import { designatorsOf, joinFacts, nameOf } from './quote-words';
import styles from './quote.module.css';
import { AskedLine } from './suggestions/asked-line';
import { Differences } from './suggestions/differences';
import { Suggestion } from './suggestions/suggestion';
import { useText } from './texts';
import type { Row } from './use-quote';

const WARNINGS_SHOWN = 3;

/** Choosing the recommended grade clears the override, so that later quotes may pick another. */
export function chooseGrade({ draft }: Editor, { lines, options }: Row, { grade }: GradeOption): void {
  editLines(draft.id, lines, { grade: grade === options[0]?.grade ? undefined : grade, lotId: undefined });
}

interface CellProps {
  row: Row;
  editor: Editor | undefined;
}

/** What a line is, and whatever it needs from the buyer. */
export function PartCell({ row, isChosen, editor }: CellProps & { isChosen: boolean }): ReactNode {
  const t = useText();
  const say = useMessage();
  const words = usePartWords();
  const { part, lines } = row;
  const warnings = [...new Set(lines.flatMap((line) => line.warnings ?? []).map(say))];
  const bought = editor?.bought.get(part?.id ?? '');

  return (
    <div className={styles.partCell}>
      <Checkbox
        aria-label={t('choose', { mpn: nameOf(row) ?? t('unnamed') })}
        disabled={!part || !editor}
        checked={part !== null && isChosen}
        onChange={({ target }) => editor && chooseLines(editor.draft.id, lines, target.checked)}
      />
      <div>
        {part && !isSubstituted(row) ? (
          <OwnPart row={row} part={part} />
        ) : (
          <div className={styles.pair}>
            <AskedLine row={row} />
            <Suggestion row={row} editor={editor} />
          </div>
        )}
        {part && <StockStatus row={row} editor={editor} />}
        {row.isChoice && <CoverChoice row={row} editor={editor} />}
        {bought !== undefined && <p>{t('boughtLast', { pieces: words.pieces(bought) })}</p>}
        {part && editor && <PastBid draft={editor.draft} partId={part.id} />}
        {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
          <p key={warning} className={common.warning}>
            <WarningOutlined aria-hidden /> {warning}
          </p>
        ))}
      </div>
    </div>
  );
}

export function PastBid({ draft, partId }: { draft: Draft; partId: string }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const bid = draft.history.bids.find((placed) => placed.partId === partId);
  if (!bid) return null;
  const values = { pieces: words.pieces(bid.amount), price: formatPiecePrice(bid.price) };
  return (
    <Link to="/uc/entrust/current" className={common.pastBid} title={formatDateTime(bid.time)}>
      {t('bidPlaced', values)}
    </Link>
  );
}

/** The very part that the lines name. Their other cells may still say that it is not the one that was meant. */
function OwnPart({ row: { lines, asked }, part }: { row: Row; part: ComparedPart }): ReactNode {
  const t = useText();
  const words = usePartWords();
  const otherName = lines.find(({ mpn }) => mpn && exactKey(mpn) !== exactKey(part.mpn))?.mpn;
  const mismatches = part.differences.filter(isMismatch);
  const facts = joinFacts([
    words.brand(part),
    part.parameters ? describeParameters(part.parameters) : part.package,
    designatorsOf(lines),
    lines.length > 1 && t('merged', { count: lines.length }),
    otherName && t('chosenFor', { name: otherName }),
  ]);
  return (
    <>
      <Link to={partPath(part.id)} className={parts.mpn}>
        {part.mpn}
      </Link>
      <small>{facts}</small>
      {mismatches.length > 0 && (
        <Differences asked={asked} offered={part.parameters} differences={mismatches} />
      )}
    </>
  );
}

function StockStatus({ row, editor }: CellProps): ReactNode {
  const t = useText();
  const reason = row.option?.limitedBy ?? (row.buy === '0' && row.needed !== '0' ? 'noStock' : null);
  const offersOthers = editor !== undefined && row.shortfall !== '0' && !isSubstituted(row);
  if (!reason && (!editor || row.shortfall === '0')) return null;
  return (
    <p className={styles.choices}>
      {reason && <span className={common.attention}>{t(reason)}</span>}
      {offersOthers && (
        <button type="button" className={common.link} onClick={() => editor.onChoose(row)}>
          {t('otherParts')}
        </button>
      )}
      {editor && <AskForLine row={row} editor={editor} />}
    </p>
  );
}

/** A few pieces short, or a whole reel too many: only the buyer knows which is worse. */
function CoverChoice({ row, editor }: CellProps): ReactNode {
  const t = useText();
  const words = usePartWords();

  function balanceOf({ buy, shortfall }: GradeOption): string | false {
    const surplus = BigInt(buy) - BigInt(row.needed);
    if (shortfall !== '0') return t('shortBy', { count: formatAmount(shortfall) });
    return surplus > 0n && t('overBy', { count: formatAmount(String(surplus)) });
  }

  return (
    <p className={styles.choices} role="group" aria-label={t('yourChoice')}>
      <span className={common.attention}>{t('yourChoice')}</span>
      {row.options.map((option) => (
        <button
          key={option.grade}
          type="button"
          className={styles.candidate}
          disabled={!editor}
          aria-pressed={option === row.option}
          onClick={() => editor && chooseGrade(editor, row, option)}
        >
          <b>{formatMoney(exact(option.cost) + exact(option.fee))}</b>{' '}
          {joinFacts([words.pieces(option.buy), balanceOf(option)])}
        </button>
      ))}
    </p>
  );
}
