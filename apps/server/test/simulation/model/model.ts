import type { Command } from '../../../src/core/commands';
import { approvalRules } from './approvals';
import { least, type Books, type Rules } from './books';
import { claimRules } from './claims';
import { correctionRules } from './corrections';
import { depositRules } from './deposits';
import { purchaseRules } from './purchases';
import { sellingRules } from './selling';
import { runCascades, stopRules } from './stops';
import { tradingRules } from './trading';
import { closeDays, warehouseRules } from './warehouse';
import { withdrawalRules } from './withdrawals';

const RULES: Rules = {
  ...tradingRules,
  ...stopRules,
  ...approvalRules,
  ...depositRules,
  ...withdrawalRules,
  ...claimRules,
  ...correctionRules,
  ...purchaseRules,
  ...sellingRules,
  ...warehouseRules,
};

/** Whether the rules accept a command. If they do, it is carried out. */
export function carryOut(books: Books, { type, input, actor }: Command) {
  books.actor = actor;
  books.heldSum = null;
  const rule = RULES[type] as (books: Books, input: Command['input']) => boolean;
  const accepted = rule(books, input);
  runCascades(books, books.newCascades.splice(0));
  collectWhatIsOwed(books);
  return accepted;
}

export function passTime(books: Books, milliseconds: number) {
  books.now += milliseconds;
  closeDays(books);
  collectWhatIsOwed(books);
}

/** Debts come before storage fees, and those go by the part's name. */
function collectWhatIsOwed(books: Books) {
  const units = [...books.assets.keys()].sort();
  for (const member of books.members.keys()) {
    for (const unit of units.filter((owed) => books.debts.of(member, owed) > 0n)) {
      const repaid = least(books.debts.of(member, unit), books.available(member, unit));
      books.debts.add(member, unit, -repaid);
      books.owned.add(member, unit, -repaid);
    }
    for (const unit of units.filter((owed) => books.arrears.of(member, owed) > 0n)) {
      const paid = least(books.arrears.of(member, unit), books.available(member, 'CNY'));
      books.arrears.add(member, unit, -paid);
      books.charge(member, 'CNY', paid);
    }
  }
}
