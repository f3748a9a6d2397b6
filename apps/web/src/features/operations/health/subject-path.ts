import { consignmentPath, pickingPath } from '../scanning/code-finder';

/** These pages open on their history when a link brings a search. */
const SEARCHED = ['withdrawals', 'deposits', 'claims', 'invoices', 'approvals'];

/** Where to see what an action was done to. Null if it has no page. */
export function subjectPath(action: string, subject: string): string | null {
  const [router = ''] = action.split('.');
  const searching = (page: string): string => `/operator/${page}?search=${encodeURIComponent(subject)}`;
  if (SEARCHED.includes(router)) return /^(#|CL|V)\d+$/.test(subject) ? searching(router) : null;
  if (router !== 'warehouse' && router !== 'corrections') return null;

  const [, letter, id = ''] = /^([CSLR])0*(\d+)$/.exec(subject) ?? [];
  // A bin may have any name, one that looks like a number too.
  if (letter === undefined || action === 'corrections.stockTakes.record') return null;
  if (letter === 'C') return consignmentPath(id);
  if (letter === 'S') return pickingPath(id);
  return searching(letter === 'L' ? 'lots' : 'corrections');
}
