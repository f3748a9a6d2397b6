import { parseUnits } from '@partbook/contracts';
import { containing } from '../../../platform/database/text-search';
import { memberIdNamed } from '../../accounts/members/usernames';
import type { Services } from '../../services';

type Text = { contains: string };

type Match =
  | { id: number }
  | { memberId: number }
  | { unit: string; amount: string }
  | { txid: Text }
  | { address: Text };

/** The ways in which a deposit or a withdrawal can answer to what an operator typed. */
export async function matchesOf(services: Services, search: string): Promise<Match[]> {
  const { database, views } = services;
  const text = containing(database, search);
  const matches: Match[] = [{ txid: text }, { address: text }];
  const [, id] = /^#(\d{1,15})$/.exec(search) ?? [];
  if (id) matches.push({ id: Number(id) });
  const memberId = await memberIdNamed(services, search);
  if (memberId !== null) matches.push({ memberId });

  // An amount is stored in its asset's smallest units. Parts are never deposited or withdrawn this way.
  for (const { unit, scale } of views.assets().filter(({ kind }) => kind !== 'PART')) {
    const amount = parseUnits(search.replaceAll(',', ''), scale);
    if (amount !== null) matches.push({ unit, amount: String(amount) });
  }
  return matches;
}
