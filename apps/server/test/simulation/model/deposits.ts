import { signOff } from './approvals';
import { remove, type Books, type Rules } from './books';
import type { Deposit } from './records';

const WAITING_DEPOSITS = 10;

function addDeposit(books: Books, deposit: Pick<Deposit, 'member' | 'unit' | 'amount' | 'status' | 'txid'>) {
  const added: Deposit = { ...deposit, id: (books.made.deposit += 1), block: null };
  books.deposits.push(added);
  return added;
}

const ofTransaction = (books: Books, unit: string, txid: string) =>
  books.deposits.find(
    (deposit) => deposit.unit === unit && deposit.txid?.toLowerCase() === txid.toLowerCase(),
  );

const announced = (books: Books, depositId: number) =>
  books.deposits.find(({ id, status }) => id === depositId && status === 'ANNOUNCED');

const inBlock = (books: Books, { depositId, blockHash }: { depositId: number; blockHash: string }) =>
  books.deposits.find(({ id, block }) => id === depositId && block === blockHash);

function ignore(deposit: Deposit | undefined) {
  if (deposit) deposit.status = 'IGNORED';
  return deposit !== undefined;
}

/** Unsigned withdrawals go first and then orders, each newest first. What is still missing is a debt. */
export function takeBack(
  books: Books,
  { member, unit, amount }: Pick<Deposit, 'member' | 'unit' | 'amount'>,
) {
  books.owned.add(member, unit, -amount);
  const isShort = () => books.available(member, unit) < 0n;
  for (const withdrawal of books.withdrawals.toReversed()) {
    const isFree = !withdrawal.signed && withdrawal.operator === null && !books.payoutsPaused;
    if (withdrawal.member === member && withdrawal.unit === unit && isFree && isShort())
      remove(books.withdrawals, withdrawal);
  }
  for (const order of books.ordersPayingWith(member, unit).reverse()) {
    if (isShort()) remove(books.orders, order);
  }
  if (!isShort()) return;
  const missing = -books.available(member, unit);
  books.owned.add(member, unit, missing);
  books.debts.add(member, unit, missing);
}

export const depositRules: Rules = {
  saveAssetChain(books, { unit, confirmations, finalConfirmations }) {
    if (finalConfirmations < confirmations) return false;
    if (!signOff(books, 'RULE', null, 0n)) return false;
    books.confirmations.set(unit, { credit: confirmations, final: finalConfirmations });
    return true;
  },

  seeDeposit(books, { memberId: member, unit, txid, units, blockHash }) {
    const amount = BigInt(units);
    const known = ofTransaction(books, unit, txid);
    if (known && known.status !== 'REVERSED') return true;
    const deposit = known ?? addDeposit(books, { member, unit, amount, txid, status: 'SEEN' });
    deposit.block = blockHash;
    deposit.status = books.isBelowMinimum(member, unit, amount) ? 'IGNORED' : 'SEEN';
    return true;
  },

  countConfirmations(books, input) {
    const deposit = inBlock(books, input);
    if (!deposit) return true;
    const needed = books.confirmations.get(deposit.unit) ?? { credit: 2, final: 6 };
    if (deposit.status === 'SEEN' && input.confirmations >= needed.credit) {
      books.owned.add(deposit.member, deposit.unit, deposit.amount);
      deposit.status = 'CREDITED';
    }
    if (deposit.status === 'CREDITED' && input.confirmations >= needed.final) deposit.status = 'FINAL';
    return true;
  },

  reverseDeposit(books, input) {
    const deposit = inBlock(books, input);
    if (!deposit) return true;
    if (deposit.status === 'CREDITED' || deposit.status === 'FINAL') takeBack(books, deposit);
    Object.assign(deposit, { status: 'REVERSED', block: null });
    return true;
  },

  announceDeposit(books, { memberId: member, unit, amount: text }) {
    const amount = books.read(text, unit);
    if (!books.isAccountActive(member) || books.isBelowMinimum(member, unit, amount)) return false;
    const waiting = books.deposits.filter((other) => other.member === member && other.status === 'ANNOUNCED');
    if (waiting.length >= WAITING_DEPOSITS) return false;
    addDeposit(books, { member, unit, amount, txid: null, status: 'ANNOUNCED' });
    return true;
  },

  confirmDeposit(books, { depositId, txid, amount }) {
    const deposit = announced(books, depositId);
    if (!deposit || ofTransaction(books, deposit.unit, txid)) return false;
    if (!signOff(books, 'CREDIT', deposit.unit, books.read(amount, deposit.unit))) return false;
    Object.assign(deposit, { txid, status: 'FINAL', amount: books.read(amount, deposit.unit) });
    books.owned.add(deposit.member, deposit.unit, deposit.amount);
    return true;
  },

  recordDeposit(books, { memberId: member, unit, txid, amount: text }) {
    if (ofTransaction(books, unit, txid)) return false;
    if (!signOff(books, 'CREDIT', unit, books.read(text, unit))) return false;
    const { amount } = addDeposit(books, {
      member,
      unit,
      txid,
      amount: books.read(text, unit),
      status: 'FINAL',
    });
    books.owned.add(member, unit, amount);
    return true;
  },

  reverseManualDeposit(books, { depositId }) {
    const deposit = books.deposits.find(
      ({ id, status, block }) => id === depositId && status === 'FINAL' && block === null,
    );
    if (!deposit || !signOff(books, 'ADJUSTMENT', deposit.unit, deposit.amount)) return false;
    takeBack(books, deposit);
    Object.assign(deposit, { status: 'IGNORED', txid: null });
    return true;
  },

  rejectDeposit: (books, { depositId }) => ignore(announced(books, depositId)),

  cancelDeposit(books, { depositId, memberId }) {
    const deposit = announced(books, depositId);
    return deposit?.member === memberId && ignore(deposit);
  },

  adjustLedger(books, { kind, memberId, unit, amount: text }) {
    const amount = books.read(text, unit);
    const member = memberId ?? 0;
    const feesInHand = books.fees.get(unit) ?? 0n;
    const most = {
      CREDIT: amount,
      MISSED_WITHDRAWAL: amount,
      DEBIT: books.available(member, unit),
      WRITE_OFF: books.debts.of(member, unit),
      FEE_PAYOUT: feesInHand,
    };
    if (amount > most[kind] || !signOff(books, 'ADJUSTMENT', unit, amount)) return false;
    books.made.adjustment += 1;
    if (kind === 'FEE_PAYOUT') books.fees.set(unit, feesInHand - amount);
    else if (kind === 'MISSED_WITHDRAWAL') takeBack(books, { member, unit, amount });
    else if (kind === 'WRITE_OFF') books.debts.add(member, unit, -amount);
    else books.owned.add(member, unit, kind === 'CREDIT' ? amount : -amount);
    return true;
  },
};
