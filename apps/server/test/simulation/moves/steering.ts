import { formatUnits } from '@partbook/contracts';
import { COMMAND_TYPES, type Command, type CommandType } from '../../../src/core/commands';
import type { Books } from '../model/books';
import type { Dice } from './dice';

/** The commands that lead to a rare state, or give a rare command something to act on. */
const LEADS: Record<string, CommandType[]> = {
  'all or nothing bought': ['startPurchase'],
  'purchase shipped': ['startPurchase'],
  'lots quoted': ['estimateBuys'],
  'correction shared': ['correctLot'],
  'ask uncovered': ['correctLot'],
  'shipment uncovered': ['requestShipment', 'correctLot'],
  'pack broken': ['correctLot'],
  continuePurchase: ['startPurchase'],
  reportClaim: ['requestShipment', 'sendShipment'],
  cancelClaim: ['reportClaim'],
  refuseClaim: ['reportClaim'],
  refundClaim: ['reportClaim'],
  compensateLosses: ['correctLot'],
  approveProposal: ['announceConsignment'],
  declineLine: ['announceConsignment'],
  cancelConsignment: ['announceConsignment'],
  releaseLot: ['quarantineLot'],
  writeOffLot: ['quarantineLot'],
};

/** The commands to try more often, so that a run comes to what it has missed so far. */
export function commandsTowards(isMissed: (name: string) => boolean): CommandType[] {
  const leads = Object.entries(LEADS).flatMap(([name, types]) => (isMissed(name) ? types : []));
  return [...COMMAND_TYPES.filter(isMissed), ...leads];
}

/** Takes all the money of a member who pays for storage, so that the next bill leaves arrears. */
export function emptyWallet(dice: Dice, books: Books): Command[] {
  const billed = books.lots.filter((lot) => lot.dailyRate > 0n);
  const memberId = dice.any(billed.flatMap(({ shares }) => [...shares.keys()]));
  if (memberId === undefined) return [];
  const available = books.available(memberId, 'CNY');
  if (available === 0n) return [];
  const amount = formatUnits(available, books.asset('CNY').decimals);
  const entry = { kind: 'DEBIT', unit: 'CNY', reason: 'Simulated', operator: 'first' } as const;
  return [{ type: 'adjustLedger', input: { ...entry, memberId, amount } }];
}
