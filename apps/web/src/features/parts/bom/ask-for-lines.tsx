import { isName, LIMITS, MPN_CHARACTERS, WANTED_TEXT_CHARACTERS } from '@partbook/contracts';
import { useMemo, type ReactNode } from 'react';
import { AskButton } from '../asking/ask-button';
import type { AskedLine } from '../asking/ask-dialog';
import { AskForList } from '../asking/ask-for-list';
import type { Editor } from './editor';
import { suggestedOffer } from './line-state';
import { nameOf } from './quote-words';
import { isChosenIn, type Row } from './use-quote';

type Bought = Editor['bought'];

/** Mounting holes, test points, fiducials, solder jumpers and logos are part of the board, so nobody sells them. */
const BOARD_FEATURE = /^(M?H|TP|FID|SJ|LOGO)\d/i;

function cut(cell: string | null | undefined, characters: number): string | undefined {
  // Half a character would be refused.
  return cell?.slice(0, characters).replace(/\p{Cs}$/u, '') || undefined;
}

/** What the books cannot give, less what the latest purchase from this quote has brought. */
function missingPieces({ part, needed, shortfall }: Row, bought: Bought): number {
  if (!part) return Number(needed);
  return Math.min(Number(shortfall), Number(needed) - Number(bought.get(part.id) ?? 0n));
}

function askedLineOf(row: Row, bought: Bought): AskedLine | null {
  const quantity = Math.min(missingPieces(row, bought), LIMITS.tableQuantity);
  const [first] = row.lines;
  if (quantity <= 0 || !first) return null;
  const terms = { quantity, minDateCode: row.minDateCode ?? undefined };
  const isOnlyByValue = row.asked !== null && !isName(first.mpn) && !isName(first.distributorCode);
  if (row.part && !isOnlyByValue) return { ...terms, mpn: row.part.mpn, manufacturer: row.part.brand };

  // Sellers know a part by its MPN, and not by the distributor's code or the cell that it was found in.
  const found = row.asked ? undefined : row.candidates.find(({ reason }) => reason === 'ELSEWHERE');
  const line = {
    mpn: cut(first.mpn, MPN_CHARACTERS) ?? found?.mpn,
    manufacturer: cut(first.manufacturer, MPN_CHARACTERS),
    distributorCode: cut(first.distributorCode, MPN_CHARACTERS),
    value: cut(first.value, WANTED_TEXT_CHARACTERS),
    package: cut(first.package, WANTED_TEXT_CHARACTERS),
    description: cut(first.description ?? first.note, WANTED_TEXT_CHARACTERS),
    // Its letter tells a resistor from a capacitor, and the rest is nobody's business.
    designators: cut(first.designators, 20),
  };
  return [line.mpn, line.distributorCode, line.value, line.description].some(isName)
    ? { ...terms, ...line }
    : null;
}

/** A line whose suggested part is on offer needs only confirming, so it is not asked for. */
export function AskForLine({ row, editor }: { row: Row; editor: Editor }): ReactNode {
  const line = suggestedOffer(row) ? null : askedLineOf(row, editor.bought);
  if (!line) return null;
  const name = line.mpn ?? nameOf(row) ?? line.description ?? '';
  return <AskButton once line={line} name={name} quoteId={editor.draft.id} />;
}

function isBoardFeature({ part, lines: [first] }: Row): boolean {
  return !part && !first?.mpn && !first?.distributorCode && BOARD_FEATURE.test(first?.designators ?? '');
}

export function AskForMissing({ rows, editor }: { rows: Row[]; editor: Editor }): ReactNode {
  const { draft, bought, isStale } = editor;
  const lines = useMemo(
    () =>
      rows
        .filter(isChosenIn(draft.lines))
        .filter((row) => !suggestedOffer(row) && !isBoardFeature(row))
        .flatMap((row) => askedLineOf(row, bought) ?? []),
    [rows, draft.lines, bought],
  );
  return <AskForList quoteId={draft.id} lines={lines} disabled={isStale} />;
}
