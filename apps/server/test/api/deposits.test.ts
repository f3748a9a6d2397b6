import { randomUUID } from 'node:crypto';
import { assetChainSchema, recordedDepositSchema, validate } from '@partbook/contracts';
import { expect } from 'vitest';
import { adjustLedger } from '../../src/modules/funding/operator/adjustments';
import { saveAssetChain } from '../../src/modules/funding/operator/asset-chains';
import { confirmDeposit, recordDeposit } from '../../src/modules/funding/operator/decisions';
import { listDeposits } from '../../src/modules/funding/operator/queues';
import { readTreasury } from '../../src/modules/funding/operator/treasury';
import { expectRefusal, openExchange, suite, test } from '../support/exchange';
import { freshCoin } from '../support/funding';
import { feedOf, useExchange } from '../support/trading';

suite('deposits', () => {
  const exchange = useExchange();
  const services = () => exchange.running().services;
  const mine = (blocks: number) => exchange.api.sandboxMine({ blocks });
  const reorg = (blocks: number, mineAgain = false) => exchange.api.sandboxReorg({ blocks, mineAgain });

  async function coinWithMarket() {
    const coin = await freshCoin(exchange);
    const { symbol } = await exchange.addMarket({
      base: coin.unit,
      quote: 'CNY',
      priceScale: 2,
      amountScale: 2,
    });
    const order = (direction: 'BUY' | 'SELL', amount: string, price = '10') =>
      ({ symbol, type: 'LIMIT_PRICE', direction, amount, price }) as const;
    return { ...coin, order, buyer: await coin.addHolder('0', { balances: { CNY: '1000' } }) };
  }

  test('a deposit is pending at 1 confirmation, credited at 2 and withdrawable at 6', async () => {
    const { holder, send } = await freshCoin(exchange);
    const feed = await feedOf(exchange, holder);
    const txid = await send('5');
    const seen = [];
    for (const blocks of [1, 1, 3, 1]) {
      await mine(blocks);
      const [deposit] = await holder.deposits();
      const { available, withdrawable } = await holder.wallet();
      seen.push([deposit?.status, deposit?.confirmations, available, withdrawable]);
    }
    expect(seen).toEqual([
      ['PENDING', 1, '0', '0'],
      ['CREDITED', 2, '5', '0'],
      ['CREDITED', 5, '5', '0'],
      ['COMPLETED', 6, '5', '5'],
    ]);
    expect(await holder.deposits()).toMatchObject([{ txid, amount: '5', arrivalTime: expect.any(Number) }]);
    expect(await exchange.api.sandboxInbox({ to: holder.email })).toHaveLength(1);

    feed.send({ op: 'ping' });
    await feed.next({ op: 'pong' });
    const wallets = feed.messages.flatMap((message) => ('wallets' in message ? message.wallets : []));
    expect(wallets.map(({ withdrawable }) => withdrawable)).toEqual(['0', '5']);
  });

  test('an address belongs to one member and never changes, even when first asked for twice at once', async () => {
    const { holder, addHolder } = await freshCoin(exchange);
    const [first, second] = await Promise.all([holder.address(), holder.address()]);
    expect(second).toBe(first);
    expect(await (await addHolder()).address()).not.toBe(first);
  });

  test('one below the minimum is recorded and not credited', async () => {
    const { holder, send } = await freshCoin(exchange, { minDeposit: '1' });
    await send('0.99999999');
    await mine(1);
    await send('1');
    await mine(6);
    expect(await holder.deposits()).toMatchObject([{ status: 'COMPLETED' }, { status: 'BELOW_MINIMUM' }]);
    expect(await holder.wallet()).toMatchObject({ available: '1' });
  });

  test('a reorganisation reverses only the dropped blocks, and mining again credits once', async () => {
    const { holder, send } = await freshCoin(exchange);
    await send('1');
    await mine(1);
    await send('20');
    await mine(8);
    await reorg(8, true);
    expect(await holder.wallet()).toMatchObject({ available: '1', withdrawable: '1' });
    await mine(6);
    expect(await holder.wallet()).toMatchObject({ available: '21', withdrawable: '21' });
    expect(await holder.deposits()).toHaveLength(2);

    await reorg(6);
    await mine(10);
    expect(await holder.deposits()).toMatchObject([{ status: 'REVERSED' }, { status: 'COMPLETED' }]);
    expect(await holder.wallet()).toMatchObject({ available: '1' });
  });

  test('a reversal cancels only as many orders as it needs, newest first', async () => {
    const { unit, holder, send, order } = await coinWithMarket();
    await holder.api.sandboxFaucet({ unit, amount: '3' });
    await send('5');
    await mine(2);
    const older = await holder.api.addOrder(order('SELL', '3'));
    await holder.api.addOrder(order('SELL', '5'));
    await reorg(2);
    expect((await holder.api.currentOrders()).content).toMatchObject([{ orderId: older.orderId }]);
    expect((await holder.api.orderHistory()).content).toMatchObject([{ cancelReason: 'DEPOSIT_REVERSED' }]);
    expect(await holder.wallet()).toMatchObject({ available: '0', frozen: '3', debt: '0' });
  });

  test('a reversal refunds an unsigned withdrawal whose funds it needs', async () => {
    const { unit, holder, send, order, buyer } = await coinWithMarket();
    await holder.api.sandboxFaucet({ unit, amount: '5' });
    await send('5');
    await mine(2);
    await holder.withdraw('5');
    await buyer.api.addOrder(order('BUY', '5'));
    await holder.api.addOrder(order('SELL', '5'));
    await reorg(2);
    expect(await holder.withdrawals()).toMatchObject([{ status: 3, failure: 'DEPOSIT_REVERSED' }]);
    expect(await holder.wallet()).toMatchObject({ available: '0', frozen: '0', debt: '0' });
  });

  test('what was spent becomes a debt that blocks, alerts, and is repaid by fills, deposits and a write-off', async () => {
    const { unit, holder, send, order, buyer } = await coinWithMarket();
    await send('5');
    await mine(2);
    await buyer.api.addOrder(order('BUY', '4'));
    await holder.api.addOrder(order('SELL', '4'));
    await holder.api.addOrder(order('BUY', '1', '9'));
    await reorg(2);
    expect(await holder.wallet()).toMatchObject({ available: '0', debt: '4' });
    expect(await buyer.wallet()).toMatchObject({ available: '4' });
    const alerts = await services().database.prisma.alert.findMany({
      where: { message: { contains: `"${unit}"` } },
    });
    expect(alerts.map(({ message }) => JSON.parse(message))).toMatchObject([
      { key: 'debtAlert', values: { amount: '4' } },
    ]);

    await exchange.restart();
    await expectRefusal(holder.api.addOrder(order('BUY', '1')), 'IN_DEBT');
    await expectRefusal(holder.withdraw('1'), 'IN_DEBT');
    await buyer.api.addOrder(order('SELL', '1', '9'));
    await send('2');
    await mine(6);
    expect(await holder.wallet()).toMatchObject({ available: '0', debt: '1' });

    const writeOff = (amount: string) =>
      adjustLedger(services(), {
        kind: 'WRITE_OFF',
        memberId: Number(holder.id),
        unit,
        amount,
        reason: 'Gone',
        operator: 'a',
        requestId: randomUUID(),
      });
    await expectRefusal(writeOff('1.1'), 'OUT_OF_LIMITS');
    await writeOff('1');
    await holder.api.addOrder(order('BUY', '1', '1'));
    const line = (await readTreasury(services())).find((asset) => asset.unit === unit);
    expect(line).toMatchObject({ owed: '3', debts: '0', losses: '1', expected: '2', hotWallet: '2' });
  });

  test("an asset's confirmations can be changed, but never to 0", async () => {
    const { unit, holder, send } = await freshCoin(exchange);
    const chain = assetChainSchema.parse({
      unit,
      network: 'sandbox',
      confirmations: 1,
      finalConfirmations: 2,
    });
    expect(validate(assetChainSchema, { ...chain, confirmations: 0 }).ok).toBe(false);
    for (const edit of [{ confirmations: 0 }, { confirmations: 3 }, { network: 'unheard-of' }]) {
      await expectRefusal(saveAssetChain(services(), { ...chain, ...edit }), 'VALIDATION');
    }
    await saveAssetChain(services(), chain);
    await send('1');
    await mine(1);
    expect(await holder.wallet()).toMatchObject({ available: '1', withdrawable: '0' });
  });

  test('CNY is credited against a transaction number that works once, by one of two operators', async () => {
    const { holder, buyer } = await coinWithMarket();
    const request = { unit: 'CNY', method: 'BANK', amount: '100.50', requestId: 'one' } as const;
    const first = await holder.api.depositCurrency(request);
    expect(first).toMatchObject({ status: 'PENDING', reference: expect.stringMatching(/^[A-Z0-9]{8}$/) });
    expect(await holder.api.depositCurrency(request)).toEqual(first);
    await expectRefusal(holder.api.depositCurrency({ ...request, amount: '7' }), 'ID_REUSED');
    await expectRefusal(
      holder.api.depositCurrency({ ...request, amount: '1.001', requestId: 'x' }),
      'VALIDATION',
    );
    await expectRefusal(buyer.api.cancelDeposit({ id: first.id }), 'NOT_FOUND');

    const decisions = await Promise.allSettled(
      ['a', 'b'].map((operator) =>
        confirmDeposit(services(), { id: first.id, operator, txid: `bank-${operator}`, amount: '100' }),
      ),
    );
    expect(decisions).toMatchObject([{ status: 'fulfilled' }, { reason: { error: 'CONFLICT' } }]);
    const second = await holder.api.depositCurrency({ ...request, method: 'ALIPAY', requestId: 'two' });
    await expectRefusal(
      exchange.api.sandboxReviewDeposit({ id: second.id, approve: true, txid: ' BANK - a' }),
      'ALREADY_EXISTS',
    );
    await exchange.api.sandboxReviewDeposit({ id: second.id, approve: false });
    expect(await holder.api.wallet({ coin: 'CNY' })).toMatchObject({ available: '100', withdrawable: '100' });
  });

  test('an asset with no network has a memo, and an operator confirms what the member reports', async () => {
    const { unit, holder } = await freshCoin(exchange);
    await saveAssetChain(services(), assetChainSchema.parse({ unit, network: null }));
    await expectRefusal(holder.address(), 'CONFLICT');
    await saveAssetChain(services(), assetChainSchema.parse({ unit, network: null, depositAddress: 'cold' }));
    const { address, memo } = await holder.api.depositAddress({ unit });
    expect(address).toBe('cold');

    const { id } = await holder.api.reportDeposit({ unit, txid: 'AB12', amount: '2', requestId: 'r' });
    const queue = await listDeposits(services(), {
      search: '',
      queue: 'CONFIRM',
      memberId: holder.id,
      pageNo: 1,
      pageSize: 9,
    });
    expect(queue.content).toMatchObject([{ id, memo, reference: 'AB12', username: holder.username }]);
    await confirmDeposit(services(), { id, operator: 'a', txid: 'ab12', amount: '2' });
    expect(await holder.wallet()).toMatchObject({ withdrawable: '2' });
  });

  test('a payment is credited once, whether the scan or an operator finds it first', async () => {
    const { unit, holder, send } = await freshCoin(exchange);
    const byHand = (txid: string, memberId = holder.id) =>
      recordDeposit(services(), {
        ...recordedDepositSchema.parse({ memberId, unit, method: 'MANUAL', txid, amount: '1' }),
        operator: 'a',
      });
    const [early, late] = [await send('1'), await send('1')];
    await expectRefusal(byHand(early, '999999'), 'NOT_FOUND');
    await byHand(early);
    await mine(6);
    await expectRefusal(byHand(late), 'ALREADY_EXISTS');
    expect(await holder.wallet()).toMatchObject({ available: '2' });
  });
});

test('the simulated chain and its waiting deposits survive a restart, and it mines only on request', async () => {
  const exchange = await openExchange();
  const { holder, send } = await freshCoin(exchange);
  await send('1');
  await exchange.api.sandboxMine({ blocks: 1 });
  await send('2');
  await exchange.restart();
  expect(await exchange.api.sandboxMine({ blocks: 1 })).toEqual({ height: 2 });
  expect(await holder.deposits()).toMatchObject([{ status: 'PENDING' }, { status: 'CREDITED' }]);
  expect(await exchange.api.sandboxReorg({ blocks: 9 })).toEqual({ height: 0 });
  expect(await holder.wallet()).toMatchObject({ available: '0' });
});
