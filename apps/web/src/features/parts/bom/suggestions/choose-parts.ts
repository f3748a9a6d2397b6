import { invalidate } from '@/shared/api/query-client';
import { assignParts } from '../../drafts/edit-draft';
import type { Row } from '../use-quote';
import { remember } from './remembered-choices';

/** A null part takes the choice back. */
export interface Choice {
  row: Row;
  partId: string | null;
}

function keysOf({ row, partId }: Choice): { key: string; partId: string | null }[] {
  return row.choiceKeys.map((key) => ({ key, partId }));
}

function assign(draftId: string, choices: Choice[]): void {
  const byLine = choices.flatMap(({ row, partId }) => row.lines.map(({ key }) => [key, partId] as const));
  assignParts(draftId, new Map(byLine));
}

export function chooseParts(draftId: string, choices: Choice[]): void {
  remember(choices.flatMap(keysOf));
  assign(draftId, choices);
}

/** Puts back rows as they were before their suggestions were accepted. What was remembered then still is. */
export function undoAccepting(draftId: string, rows: Row[]): void {
  const choices = rows.map((row) => ({ row, partId: null }));
  const earlier = rows.map((row) => ({
    row,
    partId: row.candidates.find(({ reason }) => reason === 'REMEMBERED')?.id ?? null,
  }));
  remember(earlier.flatMap(keysOf));
  assign(draftId, choices);
}

export function forgetChoice(row: Row): void {
  remember(keysOf({ row, partId: null }));
  void invalidate('quoteBom');
}
