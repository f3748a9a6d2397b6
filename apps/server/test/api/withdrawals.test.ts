import { randomUUID } from 'node:crypto';
import type { NewAdjustment } from '@partbook/contracts';
import { expect } from 'vitest';
import { adjustLedger } from '../../src/modules/funding/operator/adjustments';
import { failPayout, finishPayout, takePayout } from '../../src/modules/funding/operator/decisions';
import { fundingCounts, listWithdrawals } from '../../src/modules/funding/operator/queues';
import { readReconciliation, resumePayouts } from '../../src/modules/funding/operator/reconcile';
import { REFUSING_ADDRESS } from '../../src/sandbox/chain/simulated-chain';
import { expectRefusal, openExchange, suite, test, type Exchange } from '../support/exchange';
import { freshCoin } from '../support/funding';
import { bankBinding, CARD, FUND_PASSWORD } from '../support/identity';
import { freshName, useExchange } from '../support/trading';

async function cnyHolder(exchange: Exchange) {
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8, autoWithdrawBelow: '1000' });
  const member = await exchange.addMember({
    username: freshName('payee'),
    fundPassword: FUND_PASSWORD,
    ageDays: 2,
    balances: { CNY: '100' },
  });
  const withdraw = (amount: string) =>
    member.api.withdrawCurrency({
      unit: 'CNY',
      method: 'BANK',
      amount,
      fee: '0',
      fundPassword: FUND_PASSWORD,
      requestId: randomUUID(),
    });
  return { ...member, withdraw };
}

suite('withdrawals', () => {
  const exchange = useExchange();
  const services = () => exchange.running().services;
  const mine = (blocks: number) => exchange.api.sandboxMine({ blocks });
  const review = (id: string, approve: boolean) => exchange.api.sandboxReviewWithdrawal({ id, approve });

  test('below the threshold it freezes its amount, is paid less its fee, and succeeds at 2 confirmations', async () => {
    const { holder, addHolder } = await freshCoin(exchange, { minFee: '0.1', maxFee: '1' }, '50');
    const friend = await addHolder();
    const made = await holder.withdraw('10', { fee: '0.5', address: await friend.address(), remark: 'rent' });
    expect(made).toMatchObject({ status: 2, amount: '10', arrivalAmount: '9.5', remark: 'rent', txid: null });
    await mine(1);
    expect(await holder.wallet()).toMatchObject({ available: '40', frozen: '10' });
    await exchange.restart();
    await mine(1);
    expect(await holder.withdrawals()).toMatchObject([{ status: 4, txid: expect.any(String) }]);
    expect(await holder.wallet()).toMatchObject({ available: '40', frozen: '0' });
    expect(await friend.wallet()).toMatchObject({ available: '9.5' });

    await exchange.api.sandboxReorg({ blocks: 2 });
    await mine(6);
    expect(await friend.wallet()).toMatchObject({ available: '9.5' });
    expect(await holder.wallet()).toMatchObject({ available: '40', frozen: '0' });
  });

  test('bad input gets a named error and moves no money', async () => {
    const { holder, addHolder } = await freshCoin(
      exchange,
      { minWithdraw: '1', minFee: '1', maxFee: '3' },
      '50',
    );
    const cases = [
      ['0.9', {}, 'OUT_OF_LIMITS'],
      ['2', { fee: '3' }, 'OUT_OF_LIMITS'],
      ['9', { fee: '0.9' }, 'OUT_OF_LIMITS'],
      ['9', { fee: '3.1' }, 'OUT_OF_LIMITS'],
      ['9.000000001', {}, 'VALIDATION'],
      ['-9', {}, 'VALIDATION'],
      ['9', { address: ' ' }, 'VALIDATION'],
      ['9', { address: 'a\u200bb' }, 'VALIDATION'],
      ['9', { unit: 'NOPE' }, 'NOT_FOUND'],
      ['9', { fundPassword: 'not-the-one' }, 'BAD_FUND_PASSWORD'],
      ['50.00000001', {}, 'INSUFFICIENT_FUNDS'],
    ] as const;
    for (const [amount, more, error] of cases)
      await expectRefusal(holder.withdraw(amount, { fee: '1', ...more }), error);
    await expectRefusal(
      (await addHolder('50', { verified: false })).withdraw('9', { fee: '1' }),
      'KYC_REQUIRED',
    );
    expect(await holder.wallet()).toMatchObject({ available: '50', frozen: '0' });
    expect(await holder.withdrawals()).toEqual([]);
  });

  test('a requestId makes one withdrawal, and racing requests cannot overdraw', async () => {
    const { holder } = await freshCoin(exchange, {}, '10');
    const [first, again] = await Promise.all(
      ['4', '4.0'].map((amount) => holder.withdraw(amount, { requestId: 'r' })),
    );
    expect(again).toEqual(first);
    await expectRefusal(holder.withdraw('5', { requestId: 'r' }), 'ID_REUSED');
    await mine(2);
    expect(await holder.withdraw('4', { requestId: 'r' })).toMatchObject({ id: first?.id, status: 4 });
    const racing = await Promise.allSettled([holder.withdraw('4'), holder.withdraw('4')]);
    expect(racing.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('each reason for review is named, and the 24-hour ones pass', async () => {
    const { holder, addHolder, send } = await freshCoin(exchange, {}, '500');
    const newcomer = await addHolder('5', { ageDays: 0.99 });
    const changed = await addHolder('5');
    await services().commands.send('changeAccountStatus', {
      memberId: Number(changed.id),
      securityChanged: true,
    });
    expect(await holder.withdraw('100')).toMatchObject({ status: 1, reviewReasons: ['ABOVE_THRESHOLD'] });
    expect(await newcomer.withdraw('1')).toMatchObject({ status: 1, reviewReasons: ['NEW_ACCOUNT'] });
    expect(await changed.withdraw('1')).toMatchObject({ status: 1, reviewReasons: ['SECURITY_CHANGED'] });
    await send('50');
    await mine(5);
    const reviewReasons = ['ABOVE_THRESHOLD', 'UNCONFIRMED_DEPOSIT'];
    expect(await holder.withdraw('1')).toMatchObject({ status: 1, reviewReasons });
    await expectRefusal(holder.withdraw('400'), 'INSUFFICIENT_FUNDS');

    await mine(1);
    await exchange.api.sandboxClock({ advanceSeconds: 24 * 3600 });
    for (const member of [holder, newcomer, changed])
      expect(await member.withdraw('1')).toMatchObject({ status: 2 });
  });

  test('two operators who decide at once decide once, and a member can cancel only their own while in review', async () => {
    const { holder, addHolder } = await freshCoin(exchange, { autoWithdrawBelow: '0' }, '10');
    const [raced, rejected, cancelled] = [
      await holder.withdraw('1'),
      await holder.withdraw('2'),
      await holder.withdraw('3'),
    ];
    const decisions = await Promise.allSettled([review(raced.id, true), review(raced.id, false)]);
    expect(decisions.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { error: 'CONFLICT' } },
    ]);
    expect(await review(rejected.id, false)).toMatchObject({ status: 3, failure: 'REJECTED' });
    await expectRefusal(review(rejected.id, true), 'CONFLICT');
    await expectRefusal(review('999999', true), 'NOT_FOUND');
    await expectRefusal((await addHolder()).api.cancelWithdrawal({ id: cancelled.id }), 'NOT_FOUND');
    expect(await holder.api.cancelWithdrawal({ id: cancelled.id })).toMatchObject({
      status: 3,
      failure: 'CANCELED',
    });
    await mine(2);
    const available = decisions[0].status === 'fulfilled' ? '9' : '10';
    expect(await holder.wallet()).toMatchObject({ available, frozen: '0' });
  });

  test('of three payouts the first fails: it is refunded once that is final, and the others complete', async () => {
    const { holder } = await freshCoin(exchange, {}, '10');
    await holder.withdraw('1', { address: REFUSING_ADDRESS });
    await holder.withdraw('2');
    await holder.withdraw('3');
    const statuses = async () => (await holder.withdrawals()).map(({ status }) => status).reverse();
    await mine(5);
    expect(await statuses()).toEqual([2, 4, 4]);
    await mine(1);
    expect(await statuses()).toEqual([3, 4, 4]);
    expect(await holder.wallet()).toMatchObject({ available: '5', frozen: '0' });
  });

  test('suspension holds an unsigned payout and not a signed one', async () => {
    const { holder } = await freshCoin(exchange, {}, '10');
    const suspend = (suspended: boolean) =>
      services().commands.send('changeAccountStatus', { memberId: Number(holder.id), suspended });
    const signed = await holder.withdraw('1');
    await mine(1);
    await expectRefusal(failPayout(services(), { id: signed.id, operator: 'a', reason: 'No' }), 'CONFLICT');
    await expectRefusal(takePayout(services(), { id: signed.id, operator: 'a' }), 'CONFLICT');
    await holder.withdraw('2');
    await suspend(true);
    await mine(6);
    expect(await holder.withdrawals()).toMatchObject([
      { status: 2, txid: null, heldBy: 'SUSPENDED' },
      { status: 4, heldBy: null },
    ]);
    await suspend(false);
    await mine(2);
    expect(await holder.withdrawals()).toMatchObject([{ status: 4 }, { status: 4 }]);
  });

  test('a withdrawal that a debt holds says so, until the debt is paid', async () => {
    const { unit, holder, addHolder, send } = await freshCoin(exchange);
    const { unit: quote } = await freshCoin(exchange);
    const { symbol } = await exchange.addMarket({ base: unit, quote, priceScale: 2, amountScale: 2 });
    const buyer = await addHolder('0', { balances: { [quote]: '100' } });
    const order = { symbol, type: 'LIMIT_PRICE', amount: '1', price: '10' } as const;
    await send('1');
    await mine(2);
    await buyer.api.addOrder({ ...order, direction: 'BUY' });
    await holder.api.addOrder({ ...order, direction: 'SELL' });
    await holder.withdraw('5', { unit: quote });
    const heldBy = async () => (await holder.api.withdrawals({ unit: quote })).content[0]?.heldBy;
    expect(await heldBy()).toBeNull();
    await exchange.api.sandboxReorg({ blocks: 2 });
    expect(await heldBy()).toBe('DEBT');
    await send('1');
    await mine(6);
    expect(await heldBy()).toBeNull();
  });

  test('CNY goes to a bound account, always after review, and is paid by one operator', async () => {
    const member = await cnyHolder(exchange);
    await expectRefusal(member.withdraw('10'), 'VALIDATION');
    await member.api.bindBankAccount(bankBinding());
    await expectRefusal(member.withdraw('10.001'), 'VALIDATION');
    const toAddress = {
      unit: 'CNY',
      address: 'x',
      amount: '1',
      fee: '0',
      fundPassword: FUND_PASSWORD,
      requestId: 'r',
    };
    await expectRefusal(member.api.withdraw(toAddress), 'VALIDATION');
    const made = await member.withdraw('10');
    const { id } = made;
    expect(made).toMatchObject({ status: 1, reviewReasons: expect.arrayContaining(['CURRENCY']) });
    const stored = await services().database.prisma.withdrawal.findUniqueOrThrow({
      where: { id: BigInt(id) },
    });
    expect(`${JSON.stringify(made)} ${stored.payee} ${stored.address}`).not.toContain(CARD);

    await expectRefusal(takePayout(services(), { id, operator: 'a' }), 'CONFLICT');
    await review(id, true);
    const takers = await Promise.allSettled(
      ['a', 'b'].map((operator) => takePayout(services(), { id, operator })),
    );
    expect(takers.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    const [operator = '', other = ''] = takers[0]?.status === 'fulfilled' ? ['a', 'b'] : ['b', 'a'];
    const queue = await listWithdrawals(services(), {
      search: '',
      queue: 'PAY',
      memberId: member.id,
      pageNo: 1,
      pageSize: 9,
    });
    expect(queue.content).toMatchObject([{ id, operator, payee: { number: CARD } }]);
    await expectRefusal(finishPayout(services(), { id, operator: other, txid: 'n1' }), 'CONFLICT');
    await expectRefusal(failPayout(services(), { id, operator: other, reason: 'No' }), 'CONFLICT');
    expect(await finishPayout(services(), { id, operator, txid: 'n1' })).toMatchObject({
      status: 4,
      txid: 'n1',
    });
    expect(await member.api.wallet({ coin: 'CNY' })).toMatchObject({ available: '90', frozen: '0' });
  });

  test("saved addresses need the fund password and are each member's own", async () => {
    const { unit, holder, addHolder } = await freshCoin(exchange);
    const entry = { unit, address: ' home ', remark: '冷钱包', fundPassword: FUND_PASSWORD };
    await expectRefusal(
      holder.api.addWithdrawAddress({ ...entry, fundPassword: 'not-the-one' }),
      'BAD_FUND_PASSWORD',
    );
    const { id } = await holder.api.addWithdrawAddress(entry);
    await expectRefusal(holder.api.addWithdrawAddress(entry), 'ALREADY_EXISTS');
    await expectRefusal((await addHolder()).api.deleteWithdrawAddress({ id }), 'NOT_FOUND');
    expect(await holder.api.withdrawAddresses()).toEqual([{ id, unit, address: 'home', remark: '冷钱包' }]);
    await holder.api.deleteWithdrawAddress({ id });
    expect(await holder.api.withdrawAddresses()).toEqual([]);
  });

  test('adjustments are made once, and never overdraw a member or the fees', async () => {
    const { unit, holder } = await freshCoin(exchange, { minFee: '3' }, '10');
    await holder.withdraw('4', { fee: '3' });
    await mine(2);
    const adjust = (kind: NewAdjustment['kind'], amount: string, requestId: string = randomUUID()) =>
      adjustLedger(services(), {
        kind,
        memberId: Number(holder.id),
        unit,
        amount,
        reason: 'Why',
        operator: 'a',
        requestId,
      });
    expect(await adjust('CREDIT', '2', 'once')).toEqual(await adjust('CREDIT', '2', 'once'));
    await expectRefusal(adjust('DEBIT', '8.1'), 'INSUFFICIENT_FUNDS');
    await adjust('DEBIT', '1');
    expect(await holder.wallet()).toMatchObject({ available: '7' });
    const payouts = await Promise.allSettled([adjust('FEE_PAYOUT', '2'), adjust('FEE_PAYOUT', '2')]);
    expect(payouts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expectRefusal(adjust('FEE_PAYOUT', '1.1'), 'OUT_OF_LIMITS');
  });
});

test('while payouts are paused nothing is paid or refunded, until every payout by hand has been checked', async () => {
  const exchange = await openExchange();
  const { services } = exchange.running();
  const { holder } = await freshCoin(exchange, {}, '10');
  const member = await cnyHolder(exchange);
  await member.api.bindBankAccount(bankBinding());
  const [paid, unpaid] = [await member.withdraw('10'), await member.withdraw('20')];
  await holder.withdraw('1');
  await services.commands.send('setPayoutsPaused', { paused: true });

  await exchange.api.sandboxMine({ blocks: 6 });
  expect(await holder.withdrawals()).toMatchObject([{ status: 2, txid: null, heldBy: 'PAYOUTS_PAUSED' }]);
  await expectRefusal(member.api.cancelWithdrawal({ id: paid.id }), 'CONFLICT');
  await expectRefusal(exchange.api.sandboxReviewWithdrawal({ id: paid.id, approve: false }), 'CONFLICT');
  expect((await readReconciliation(services)).byHand).toMatchObject([{ id: paid.id }, { id: unpaid.id }]);

  const findings = { checked: [], paid: [{ id: paid.id, txid: 'bank-1' }], unpaid: [] };
  await expectRefusal(resumePayouts(services, findings), 'CONFLICT');
  await resumePayouts(services, { ...findings, unpaid: [unpaid.id] });
  await exchange.api.sandboxMine({ blocks: 2 });
  expect(await holder.withdrawals()).toMatchObject([{ status: 4 }]);
  expect((await member.api.withdrawals()).content).toMatchObject([
    { status: 1 },
    { status: 4, txid: 'bank-1' },
  ]);
  expect(await fundingCounts(services)).toMatchObject({ payoutsPaused: false, withdrawalsToReview: 1 });
});
