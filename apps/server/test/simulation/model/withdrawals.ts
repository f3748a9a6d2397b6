import { signOff } from './approvals';
import { remove, type Books, type Rules } from './books';
import type { Withdrawal } from './records';

const open = (books: Books, id: number | null) =>
  books.withdrawals.find((withdrawal) => withdrawal.id === id);

function payable(books: Books, id: number) {
  const withdrawal = open(books, id);
  if (books.payoutsPaused) return undefined;
  return withdrawal?.approved && !withdrawal.signed && books.mayAct(withdrawal.member)
    ? withdrawal
    : undefined;
}

function pay(books: Books, withdrawal: Withdrawal, txid: string) {
  const { member, unit, amount, fee, time } = withdrawal;
  const key = txid.toLowerCase();
  if (books.paidOut.some((paid) => paid.unit === unit && paid.txid === key)) return false;
  books.paidOut.push({ member, unit, amount, time, txid: key });
  books.owned.add(member, unit, fee - amount);
  books.charge(member, unit, fee);
  return remove(books.withdrawals, withdrawal);
}

/** Ends every transaction on this one's nonce, and returns the withdrawal that they were paying. */
function freeNonce(books: Books, txid: string) {
  const transaction = books.outgoingTransactions.find((candidate) => candidate.txid === txid);
  books.outgoingTransactions = books.outgoingTransactions.filter(({ nonce }) => nonce !== transaction?.nonce);
  return open(books, transaction?.withdrawalId ?? null);
}

export const withdrawalRules: Rules = {
  requestWithdrawal(books, { memberId: member, unit, createdTime, ...input }) {
    const amount = books.read(input.amount, unit);
    const fee = books.read(input.fee, unit);
    const withdrawable = books.available(member, unit) - books.unconfirmed(member, unit);
    if (!books.mayAct(member) || amount <= fee || amount > withdrawable) return false;
    const isSmall =
      unit !== 'CNY' && books.takenOutToday(member, unit) + amount < books.asset(unit).autoWithdrawBelow;
    const approved = isSmall && !books.needsReview(member, createdTime);
    const id = (books.made.withdrawal += 1);
    books.withdrawals.push({
      id,
      member,
      unit,
      amount,
      fee,
      approved,
      signed: false,
      operator: null,
      time: books.now,
    });
    return true;
  },

  reviewWithdrawal(books, { id, approve }) {
    const withdrawal = open(books, id);
    if (!withdrawal || withdrawal.approved || (books.payoutsPaused && !approve)) return false;
    if (approve && !signOff(books, 'PAYOUT', withdrawal.unit, withdrawal.amount)) return false;
    withdrawal.approved = approve;
    return approve || remove(books.withdrawals, withdrawal);
  },

  cancelWithdrawal(books, { id, memberId }) {
    const withdrawal = open(books, id);
    if (books.payoutsPaused) return false;
    return withdrawal?.member === memberId && !withdrawal.approved && remove(books.withdrawals, withdrawal);
  },

  takePayout(books, { id, operator, from = null }) {
    const withdrawal = payable(books, id);
    if (!withdrawal || withdrawal.operator !== from) return false;
    withdrawal.operator = operator;
    return true;
  },

  finishPayout(books, { id, operator, txid }) {
    const withdrawal = open(books, id);
    return withdrawal?.operator === operator && pay(books, withdrawal, txid);
  },

  failPayout(books, { id, operator }) {
    const withdrawal = open(books, id);
    if (!withdrawal?.approved || withdrawal.signed || books.payoutsPaused) return false;
    return (withdrawal.operator ?? operator) === operator && remove(books.withdrawals, withdrawal);
  },

  setPayoutsPaused(books, { paused }) {
    books.payoutsPaused = paused;
    return true;
  },

  storeTransaction(books, transaction) {
    if (books.payoutsPaused) return false;
    const rivals = books.outgoingTransactions.filter(({ nonce }) => nonce === transaction.nonce);
    if (transaction.replaces !== undefined) {
      if (!rivals.some(({ txid }) => txid === transaction.replaces)) return false;
    } else if (rivals.length > 0) {
      return false;
    } else if (transaction.withdrawalId !== null) {
      const withdrawal = payable(books, transaction.withdrawalId);
      if (!withdrawal || withdrawal.operator !== null) return false;
      withdrawal.signed = true;
    }
    books.made.outgoingTransaction += 1;
    books.outgoingTransactions.push(transaction);
    return true;
  },

  settleTransaction(books, { txid, succeeded }) {
    const withdrawal = freeNonce(books, txid);
    if (!withdrawal) return true;
    return succeeded ? pay(books, withdrawal, txid) : remove(books.withdrawals, withdrawal);
  },

  abandonTransaction(books, { txid }) {
    const withdrawal = freeNonce(books, txid);
    if (withdrawal) withdrawal.signed = false;
    return true;
  },

  recognisePayout(books, { id, txid }) {
    const withdrawal = open(books, id);
    return withdrawal !== undefined && !withdrawal.signed && pay(books, withdrawal, txid);
  },
};
