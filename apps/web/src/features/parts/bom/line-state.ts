import { exactKey, isDoubt, type CandidateOffer } from '@partbook/contracts';
import type { Row } from './use-quote';

export const LINE_STATES = ['ready', 'toConfirm', 'unavailable'] as const;
export type LineState = (typeof LINE_STATES)[number];

/** What accepting the row's first suggestion would buy. */
export function suggestedOffer({ candidates: [best] }: Row): CandidateOffer | undefined {
  return best?.offer ?? undefined;
}

export function stateOf(row: Row): LineState {
  if (row.part) return row.buy !== '0' || row.needed === '0' ? 'ready' : 'unavailable';
  return suggestedOffer(row) ? 'toConfirm' : 'unavailable';
}

/** A value match or an earlier choice that is on offer, and known to meet all that the line states. */
export function isSafeMatch({ asked, candidates: [best] }: Row): boolean {
  if (!best?.offer || best.differences.some(isDoubt)) return false;
  return best.reason === 'REMEMBERED' || (asked !== null && best.parameters !== null);
}

/** Whether the buyer gave the row another part than its lines name. */
export function isSubstituted({ part, lines }: Row): boolean {
  if (!part) return false;
  return lines.some(({ partId, mpn }) => partId === part.id && exactKey(mpn ?? '') !== exactKey(part.mpn));
}
