import { expect } from 'vitest';
import { addOperator, expectConsoleRefusal, outcomesOf } from '../support/console';
import { suite, test } from '../support/exchange';
import { bankBinding, FUND_PASSWORD } from '../support/identity';
import { freshMarket, freshName, useExchange } from '../support/trading';

suite("the console's money", () => {
  const exchange = useExchange();

  async function scene() {
    const market = await freshMarket(exchange, { makerFee: '0.001', takerFee: '0.002' });
    const member = await market.addTrader({ quote: '1000', fundPassword: FUND_PASSWORD });
    const names = [freshName('alice'), freshName('bob')];
    const [alice, bob] = await Promise.all(names.map((name) => addOperator(exchange, name)));
    return { market, member, memberId: Number(member.id), alice, bob, names };
  }

  test('two operators credit a deposit once, and its bank number works once', async () => {
    const { member, memberId, alice, bob, names } = await scene();
    await alice.receivingAccounts.save.mutate({
      method: 'BANK',
      account: { holder: 'Demo Ltd', number: '1234' },
    });
    const { id } = await member.api.depositCurrency({
      unit: 'CNY',
      method: 'BANK',
      amount: '500',
      requestId: 'a',
    });
    expect(await alice.counts.query()).toMatchObject({ deposits: 1 });
    await expectConsoleRefusal(
      alice.deposits.confirm.mutate({ id, txid: 'B1', amount: '0.001' }),
      'VALIDATION',
    );

    const outcomes = await outcomesOf([
      alice.deposits.confirm.mutate({ id, txid: 'B1', amount: '499.5' }),
      bob.deposits.confirm.mutate({ id, txid: 'B2', amount: '499.5' }),
    ]);
    expect(outcomes.toSorted()).toEqual(['CONFLICT', 'OK']);
    const again = { memberId: member.id, unit: 'CNY', method: 'BANK', amount: '499.5' } as const;
    const txid = outcomes[0] === 'OK' ? ' b1' : ' b2';
    await expectConsoleRefusal(alice.deposits.record.mutate({ ...again, txid }), 'ALREADY_EXISTS');
    expect(await member.quote()).toEqual({ available: '1499.5', frozen: '0' });

    const { username } = await member.api.myInfo();
    const found = async (search: string) => (await bob.deposits.list.query({ queue: 'ALL', search })).content;
    for (const search of ['499.50', txid, `#${id}`, username.toUpperCase()]) {
      expect((await found(search))[0], search).toMatchObject({
        id,
        decidedBy: [names[outcomes.indexOf('OK')]],
      });
    }
    expect(await found('499')).toEqual([]);
    expect((await bob.members.ledger.query({ memberId })).content[0]).toMatchObject({
      kind: 'DEPOSIT',
      amount: '499.5',
    });
  });

  test('two operators review a withdrawal once, and only the one who takes it pays it', async () => {
    const { member, alice, bob, names } = await scene();
    await member.api.bindBankAccount(bankBinding());
    const terms = {
      unit: 'CNY',
      method: 'BANK',
      amount: '300',
      fee: '0',
      fundPassword: FUND_PASSWORD,
    } as const;
    const { id } = await member.api.withdrawCurrency({ ...terms, requestId: 'a' });
    const reviews = await outcomesOf(
      [alice, bob].map(({ withdrawals }) => withdrawals.approve.mutate({ id })),
    );
    expect((await bob.withdrawals.list.query({ queue: 'PAY', search: '300' })).content).toMatchObject([
      { id, decidedBy: [names[reviews.indexOf('OK')]] },
    ]);
    expect(reviews.toSorted()).toEqual(['CONFLICT', 'OK']);

    const takes = await outcomesOf([alice, bob].map(({ withdrawals }) => withdrawals.take.mutate({ id })));
    expect(takes.toSorted()).toEqual(['CONFLICT', 'OK']);
    const [payer, other] = takes[0] === 'OK' ? [alice, bob] : [bob, alice];
    await expectConsoleRefusal(other.withdrawals.markPaid.mutate({ id, txid: 'P1' }), 'CONFLICT');
    await expectConsoleRefusal(other.withdrawals.refund.mutate({ id, reason: 'No' }), 'CONFLICT');
    const { content } = await payer.withdrawals.list.query({ queue: 'PAY' });
    expect(content).toMatchObject([{ id, payee: { number: bankBinding().cardNumber } }]);
    expect(await payer.withdrawals.markPaid.mutate({ id, txid: 'P1' })).toMatchObject({ status: 4 });
    expect(await member.quote()).toEqual({ available: '700', frozen: '0' });
  });

  test('an adjustment is made once however often it is sent, and a bad one moves nothing', async () => {
    const { member, memberId, alice, names } = await scene();
    const credit = {
      kind: 'CREDIT',
      memberId,
      unit: 'CNY',
      amount: '5',
      reason: 'Goodwill',
      requestId: 'a',
    } as const;
    const { create, list } = alice.adjustments;
    const [first, second] = await Promise.all([create.mutate(credit), create.mutate(credit)]);
    expect(second).toEqual(first);
    await expectConsoleRefusal(create.mutate({ ...credit, amount: '6' }), 'ID_REUSED');

    for (const [fault, error] of [
      [{ amount: '-5' }, 'VALIDATION'],
      [{ amount: 5 }, 'VALIDATION'],
      [{ amount: '0.000000001' }, 'VALIDATION'],
      [{ reason: ' ' }, 'VALIDATION'],
      [{ memberId: null }, 'VALIDATION'],
      [{ memberId: 9999 }, 'NOT_FOUND'],
      [{ unit: 'NONE' }, 'NOT_FOUND'],
      [{ kind: 'DEBIT', amount: '1005.01' }, 'INSUFFICIENT_FUNDS'],
      [{ kind: 'WRITE_OFF' }, 'OUT_OF_LIMITS'],
    ] as const) {
      await expectConsoleRefusal(create.mutate({ ...credit, requestId: 'b', ...fault } as never), error);
    }
    expect(await member.quote()).toEqual({ available: '1005', frozen: '0' });
    expect((await list.query({})).content).toMatchObject([{ username: member.username, operator: names[0] }]);
  });

  test('fee income follows its period, and a payout lowers only the fees in hand', async () => {
    const { market, alice } = await scene();
    await market.trade('10', '100');
    const { now } = await exchange.api.sandboxClock({ advanceSeconds: 60 });
    await market.trade('10', '200');
    await alice.adjustments.create.mutate({
      kind: 'FEE_PAYOUT',
      unit: 'CNY',
      amount: '4',
      reason: 'Rent',
      requestId: 'a',
    });

    const { feeIncome, treasury, audit } = alice.books;
    expect(await feeIncome.query({})).toEqual([
      { unit: 'CNY', total: '9', sources: [{ kind: 'TRADE_FEE', amount: '9' }] },
    ]);
    expect(await feeIncome.query({ from: now })).toMatchObject([{ total: '6' }]);
    expect((await treasury.query())[0]).toMatchObject({ unit: 'CNY', fees: '5' });
    expect(await audit.mutate()).toMatchObject({ ok: true, problems: [] });
  });
});
