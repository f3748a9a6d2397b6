import { formatUnits, SIMULATED_NETWORK, type AdjustmentKind } from '@partbook/contracts';
import type { CommandInput } from '../../../src/core/commands';
import type { Books } from '../model/books';
import type { Deposit } from '../model/records';
import { applicant, COINS, MEMBERS, MONEY, type Dice, type Moves } from './dice';

const ADDRESS = 'elsewhere';
const reason = 'Simulated';

const anOperator = (dice: Dice) => dice.pick(['first', 'second']);

const recentDeposit = (dice: Dice, books: Books, ...statuses: Deposit['status'][]) =>
  dice.any(books.deposits.filter(({ status }) => statuses.includes(status)).slice(-12));

function inBlock(dice: Dice, deposit: Deposit | undefined) {
  return deposit?.block
    ? { depositId: deposit.id, blockHash: dice.chance(90) ? deposit.block : 'stale' }
    : undefined;
}

/** Some transaction numbers have been used before. */
function proof(dice: Dice) {
  const txid = dice.chance(20)
    ? `${dice.pick(['slip', 'SLIP'])}-again-${dice.between(1, 5)}`
    : dice.name('slip');
  return { operator: anOperator(dice), txid, amount: dice.cents(1, 9000) };
}

const payoutNumber = (dice: Dice) =>
  dice.chance(20) ? dice.pick(['paid-again', 'PAID-again']) : dice.name('paid');

const bankTransfer = (dice: Dice) =>
  ({ memberId: dice.member(), unit: 'CNY', method: 'BANK', amount: dice.cents(1, 9000) }) as const;

function onAnnounced<Input>(make: (dice: Dice, deposit: Deposit) => Input) {
  return (dice: Dice, books: Books) => {
    const deposit = recentDeposit(dice, books, 'ANNOUNCED');
    return deposit && { depositId: deposit.id, ...make(dice, deposit) };
  };
}

function onWithdrawal<Input>(make: (dice: Dice, withdrawal: Books['withdrawals'][0]) => Input) {
  return (dice: Dice, books: Books) => {
    const withdrawal = dice.any(books.withdrawals);
    return withdrawal && { id: withdrawal.id, ...make(dice, withdrawal) };
  };
}

function seenDeposit(dice: Dice, books: Books): CommandInput<'seeDeposit'> {
  const earlier = recentDeposit(dice, books, 'REVERSED', 'SEEN', 'CREDITED');
  const unit = dice.pick(COINS);
  const fresh = { member: dice.member(), unit, txid: null, amount: books.read(dice.cents(1, 12_000), unit) };
  const payment = earlier && dice.chance(30) ? earlier : fresh;
  return {
    memberId: payment.member,
    unit: payment.unit,
    txid: payment.txid ?? dice.name('payment'),
    units: String(payment.amount),
    network: SIMULATED_NETWORK,
    address: 'ours',
    position: 0,
    height: 1,
    blockHash: dice.name('block'),
  };
}

/** It prefers a deposit of which some has been spent, or is held by orders and withdrawals. */
function reversal(dice: Dice, books: Books) {
  const spent = books.deposits.filter(
    ({ member, unit, amount, status, block }) =>
      block !== null &&
      (status === 'CREDITED' || status === 'FINAL') &&
      amount > books.available(member, unit),
  );
  const recent = recentDeposit(dice, books, 'SEEN', 'CREDITED', 'FINAL');
  return inBlock(dice, dice.chance(35) ? (dice.any(spent) ?? recent) : recent);
}

function signedTransaction(dice: Dice, books: Books): CommandInput<'storeTransaction'> {
  const txid = dice.name('signed');
  const earlier = dice.any(books.outgoingTransactions);
  if (earlier && dice.chance(25)) return { ...earlier, txid, replaces: earlier.txid };
  const withdrawal = dice.any(books.withdrawals.filter(({ unit, approved }) => approved && unit !== 'CNY'));
  return {
    txid,
    network: SIMULATED_NETWORK,
    sender: 'hot',
    nonce: books.made.outgoingTransaction + dice.between(0, 2),
    purpose: withdrawal ? 'PAYOUT' : 'SWEEP',
    withdrawalId: withdrawal?.id ?? null,
    unit: withdrawal?.unit ?? 'ETH',
    recipient: ADDRESS,
    amount: String(withdrawal ? withdrawal.amount - withdrawal.fee : 1n),
    signed: txid,
    gasPrice: '1',
  };
}

function adjustment(dice: Dice, books: Books): CommandInput<'adjustLedger'> {
  const kind = dice.pick<AdjustmentKind>([
    'CREDIT',
    'DEBIT',
    'DEBIT',
    'MISSED_WITHDRAWAL',
    'FEE_PAYOUT',
    'WRITE_OFF',
  ]);
  const wallets = MEMBERS.flatMap((member) => MONEY.map((unit) => ({ member, unit })));
  const owing = wallets.filter(({ member, unit }) => books.debts.of(member, unit) > 0n);
  const { member, unit } = (kind === 'DEBIT' ? undefined : dice.any(owing)) ?? dice.pick(wallets);
  const entry = { kind, unit, reason, operator: anOperator(dice) };
  if (kind !== 'FEE_PAYOUT') {
    // Emptying a wallet is what leaves a later reversal with nothing to take.
    const all = kind === 'DEBIT' ? books.available(member, unit) : books.debts.of(member, unit);
    const amount =
      all > 0n && dice.chance(60) ? formatUnits(all, books.asset(unit).decimals) : dice.cents(1, 4000);
    return { ...entry, memberId: member, amount };
  }
  return { ...entry, memberId: null, amount: dice.cents(1, 200) };
}

export const fundingMoves: Moves = {
  saveAssetChain: [
    1,
    (dice) => ({
      unit: dice.pick(COINS),
      network: SIMULATED_NETWORK,
      contract: null,
      depositAddress: null,
      confirmations: dice.between(1, 3),
      finalConfirmations: dice.between(2, 6),
    }),
  ],
  seeDeposit: [6, seenDeposit],
  countConfirmations: [
    10,
    (dice, books) => {
      const deposit = inBlock(dice, recentDeposit(dice, books, 'SEEN', 'CREDITED'));
      return deposit && { ...deposit, confirmations: dice.between(1, 7) };
    },
  ],
  reverseDeposit: [4, reversal],
  announceDeposit: [4, (dice) => ({ ...bankTransfer(dice), reference: dice.name('reference') })],
  confirmDeposit: [2, onAnnounced(proof)],
  recordDeposit: [1, (dice) => ({ ...bankTransfer(dice), ...proof(dice) })],
  reverseManualDeposit: [
    2,
    (dice, books) => {
      const deposit = recentDeposit(dice, books, 'FINAL', 'ANNOUNCED');
      return deposit && { depositId: deposit.id, operator: anOperator(dice), reason };
    },
  ],
  rejectDeposit: [1, onAnnounced((dice) => ({ operator: anOperator(dice), reason }))],
  cancelDeposit: [1, onAnnounced((dice, { member }) => ({ memberId: dice.mostly(member) }))],
  adjustLedger: [10, adjustment],
  requestWithdrawal: [
    14,
    (dice, books) => {
      const unit = dice.pick(MONEY);
      return {
        ...applicant(dice.member(), books),
        unit,
        method: unit === 'CNY' ? 'BANK' : 'CHAIN',
        address: ADDRESS,
        memo: null,
        payee: null,
        amount: dice.cents(1, 6000),
        fee: dice.cents(0, 100),
        remark: null,
      };
    },
  ],
  reviewWithdrawal: [8, onWithdrawal((dice) => ({ approve: dice.chance(85), reason }))],
  cancelWithdrawal: [2, onWithdrawal((dice, { member }) => ({ memberId: dice.mostly(member) }))],
  takePayout: [
    5,
    onWithdrawal((dice, { operator }) => ({ operator: anOperator(dice), from: operator ?? undefined })),
  ],
  finishPayout: [8, onWithdrawal((dice) => ({ operator: anOperator(dice), txid: payoutNumber(dice) }))],
  failPayout: [2, onWithdrawal((dice) => ({ operator: dice.chance(70) ? anOperator(dice) : null, reason }))],
  recognisePayout: [2, onWithdrawal((dice) => ({ txid: payoutNumber(dice) }))],
  setPayoutsPaused: [2, (dice) => ({ paused: dice.chance(15) })],
  storeTransaction: [5, signedTransaction],
  settleTransaction: [
    3,
    (dice, books) => {
      const txid = dice.any(books.outgoingTransactions)?.txid;
      return txid ? { txid, succeeded: dice.chance(80), gas: { unit: 'ETH', units: '21000' } } : undefined;
    },
  ],
  abandonTransaction: [
    1,
    (dice, books) => {
      const transaction = dice.any(books.outgoingTransactions);
      return transaction && { txid: transaction.txid };
    },
  ],
};
