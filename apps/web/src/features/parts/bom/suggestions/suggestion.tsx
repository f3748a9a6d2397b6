import type { Candidate, ComparedPart } from '@partbook/contracts';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { partPath } from '@/shared/routing/part-paths';
import parts from '../../catalogue/parts.module.css';
import { AskForLine } from '../ask-for-lines';
import common from '../bom.module.css';
import type { Editor } from '../editor';
import { useText as useQuoteText } from '../texts';
import type { Row } from '../use-quote';
import { chooseParts, forgetChoice } from './choose-parts';
import { OfferedPart, ReasonTag } from './offered-part';
import styles from './suggestions.module.css';
import { useText } from './texts';

interface SuggestionProps {
  row: Row;
  editor: Editor | undefined;
}

/** The other side of a line that has no exact match: the part that was chosen, the best suggestion, or nothing. */
export function Suggestion({ row, editor }: SuggestionProps): ReactNode {
  const quoteText = useQuoteText();
  const [best] = row.candidates;
  if (row.part) return <ChosenPart row={row} editor={editor} part={row.part} />;
  if (best) return <BestCandidate row={row} editor={editor} best={best} />;
  return (
    <div className={styles.nothing}>
      <span className="muted">{quoteText('NONE')}</span>
      {editor && <TextButton onClick={() => editor.onChoose(row)}>{quoteText('findPart')}</TextButton>}
      {editor && <AskForLine row={row} editor={editor} />}
    </div>
  );
}

function ChosenPart({ row, editor, part }: SuggestionProps & { part: ComparedPart }): ReactNode {
  const t = useText();
  return (
    <div className={styles.suggestion} data-state="chosen">
      <OfferedPart part={part} asked={row.asked}>
        <PartLink part={part} />
        <span className={styles.tag} data-reason="chosen">
          {t('yourChoice')}
        </span>
      </OfferedPart>
      {editor && (
        <div className={styles.actions}>
          <TextButton onClick={() => editor.onChoose(row)}>{t('change')}</TextButton>
          <TextButton onClick={() => chooseParts(editor.draft.id, [{ row, partId: null }])}>
            {t('undo')}
          </TextButton>
        </div>
      )}
    </div>
  );
}

function BestCandidate({ row, editor, best }: SuggestionProps & { best: Candidate }): ReactNode {
  const t = useText();
  const others = row.candidates.filter((candidate) => candidate !== best);
  const named = row.candidates.filter(({ reason }) => reason === 'NAMED');
  const soldOut = named.length === 1 ? others.find((other) => other === named[0] && !other.offer) : undefined;
  const choose = ({ id }: Candidate): void => editor && chooseParts(editor.draft.id, [{ row, partId: id }]);

  return (
    <div className={styles.suggestion} data-state={best.offer ? 'offered' : 'unavailable'}>
      <div>
        <OfferedPart part={best} asked={row.asked}>
          <PartLink part={best} />
          <ReasonTag row={row} candidate={best} />
          {!best.offer && <span className={styles.tag}>{t('notOnOffer')}</span>}
        </OfferedPart>
        {soldOut && (
          <span className={styles.mark}>
            {t('ownIsOut', { mpn: soldOut.mpn })}
            {editor && <TextButton onClick={() => choose(soldOut)}>{t('keepOwn')}</TextButton>}
          </span>
        )}
      </div>
      {editor && (
        <div className={styles.actions}>
          <Button
            size="small"
            color={best.offer ? 'primary' : 'default'}
            variant="outlined"
            autoInsertSpace={false}
            aria-label={t('acceptPart', { mpn: best.mpn })}
            onClick={() => choose(best)}
          >
            {t('accept')}
          </Button>
          <TextButton onClick={() => editor.onChoose(row)}>{t('change')}</TextButton>
          <AskForLine row={row} editor={editor} />
          {best.reason === 'REMEMBERED' && (
            <TextButton onClick={() => forgetChoice(row)}>{t('forget')}</TextButton>
          )}
        </div>
      )}
    </div>
  );
}

function PartLink({ part }: { part: ComparedPart }): ReactNode {
  return (
    <Link to={partPath(part.id)} className={parts.mpn}>
      {part.mpn}
    </Link>
  );
}

function TextButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <button type="button" className={common.link} onClick={onClick}>
      {children}
    </button>
  );
}
