import { randomId } from '@/shared/api/request-ids';
import type { Draft, DraftLine, NewLine } from './draft';
import { currentDraft, updateDraft } from './draft-store';

type Edit = Partial<Pick<Draft, 'name' | 'boards' | 'sparePercent' | 'minDateCode' | 'singleLot' | 'lines'>>;

/** Any change that the account should have. */
function revise(id: string, change: Partial<Draft>): void {
  updateDraft(id, { ...change, revision: randomId(), changedTime: Date.now() });
}

/** Any edit, even an empty one, makes a temporary quote one to keep. */
export function editDraft(id: string, edit: Edit): void {
  const changesPrice = Object.keys(edit).some((field) => field !== 'name');
  revise(id, { ...edit, isTemporary: false, ...(changesPrice && { version: randomId() }) });
}

export function editCheckout(id: string, choices: Draft['checkout']): void {
  revise(id, { checkout: { ...currentDraft(id)?.checkout, ...choices } });
}

export function editHistory(id: string, edit: (history: Draft['history']) => Draft['history']): void {
  const draft = currentDraft(id);
  if (draft) revise(id, { history: edit(draft.history) });
}

function linesWith(id: string, lines: DraftLine[], change: Partial<DraftLine>): DraftLine[] {
  const keys = new Set(lines.map(({ key }) => key));
  return (currentDraft(id)?.lines ?? []).map((line) => (keys.has(line.key) ? { ...line, ...change } : line));
}

export function editLines(id: string, lines: DraftLine[], change: Partial<DraftLine>): void {
  editDraft(id, { lines: linesWith(id, lines, change) });
}

/** Gives lines their parts, by the lines' keys. Null takes a choice back. A lot belongs to the part that it was of. */
export function assignParts(id: string, parts: ReadonlyMap<number, string | null>): void {
  const lines = (currentDraft(id)?.lines ?? []).map((line) => {
    const partId = parts.get(line.key);
    if (partId === undefined || partId === line.partId) return line;
    return { ...line, partId: partId ?? undefined, lotId: undefined };
  });
  editDraft(id, { lines });
}

/** A tick changes no line's price, so nothing is quoted again. */
export function chooseLines(id: string, lines: DraftLine[], isChosen: boolean): void {
  revise(id, { lines: linesWith(id, lines, { chosen: isChosen ? undefined : false }) });
}

/** The replacement takes the place of the first of the lines, or goes last if there are none. */
export function replaceLines(id: string, lines: DraftLine[], replacement: NewLine | null): void {
  const keys = new Set(lines.map(({ key }) => key));
  const all = currentDraft(id)?.lines ?? [];
  const place = all.findIndex(({ key }) => keys.has(key));
  const kept = all.filter(({ key }) => !keys.has(key));
  const key = all[place]?.key ?? Math.max(0, ...all.map((line) => line.key)) + 1;
  editDraft(id, {
    lines: replacement ? kept.toSpliced(place < 0 ? kept.length : place, 0, { ...replacement, key }) : kept,
  });
}
