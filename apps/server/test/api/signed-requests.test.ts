import { createHmac, randomUUID } from 'node:crypto';
import { endpoints, type Client, type Endpoint } from '@partbook/contracts';
import { beforeAll, expect } from 'vitest';
import { expectRefusal, suite, test } from '../support/exchange';
import { bankBinding } from '../support/identity';
import { addBuyer, offerLots } from '../support/purchases';
import { useExchange } from '../support/trading';
import { addHolder, FUND_PASSWORD } from '../support/warehouse';
import { storeApiKey } from '../../src/modules/accounts/api-keys/api-keys';

const TABLE = Object.entries<Endpoint>(endpoints);

suite('API keys on the native routes', () => {
  const exchange = useExchange();
  beforeAll(() => exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 }));

  function addKey({ id }: { id: string }, scope: 'READ' | 'TRADE', allowedAddresses: string[] = []) {
    return storeApiKey(exchange.running().services, Number(id), { label: 'test', scope, allowedAddresses });
  }

  /** Signs by the documented rule, without the typed client. */
  function signed(
    key: { apiKey: string; apiSecret: string },
    path: string,
    body?: string,
    time = Date.now(),
  ) {
    const method = body === undefined ? 'GET' : 'POST';
    const signature = createHmac('sha256', key.apiSecret)
      .update(`${time}${method}${path}${body ?? ''}`)
      .digest('hex');
    const headers = { 'x-api-key': key.apiKey, 'x-api-time': String(time), 'x-api-signature': signature };
    return async (sent: { path?: string; body?: string } = {}) => {
      const response = await fetch(exchange.url + (sent.path ?? path), {
        method,
        headers,
        body: sent.body ?? body,
      });
      return { status: response.status, ...(await response.json()) };
    };
  }

  async function addBidder() {
    const { symbol } = await offerLots(exchange, await addHolder(exchange), ['2412', '2', 100]);
    const member = await addBuyer(exchange);
    const bid = { symbol, direction: 'BUY', type: 'LIMIT_PRICE', price: '1', amount: '5' } as const;
    return { member, bid, key: await addKey(member, 'TRADE') };
  }

  test('the signature covers the time, the query and the body, and the key must be usable', async () => {
    const { member, bid, key } = await addBidder();
    const path = '/api/exchange/order/current?pageNo=1';
    expect(await signed(key, path)()).toMatchObject({ status: 200, data: { content: [] } });
    expect(await signed(key, path)({ path: `${path}0` })).toMatchObject({
      status: 401,
      error: 'BAD_SIGNATURE',
    });
    for (const offsetMs of [-6000, 30_000]) {
      expect(await signed(key, path, undefined, Date.now() + offsetMs)()).toMatchObject({
        error: 'BAD_REQUEST_TIME',
      });
    }

    const body = JSON.stringify({ ...bid, clientOrderId: 'one' }, null, 1);
    const order = signed(key, '/api/exchange/order/add', body);
    expect(await order({ body: body.replace('"5"', '"6"') })).toMatchObject({ error: 'BAD_SIGNATURE' });
    expect(await order()).toMatchObject({ status: 200, data: { amount: '5' } });

    const elsewhere = await addKey(member, 'TRADE', ['192.0.2.1']);
    await member.api.revokeApiKey({ id: key.id });
    for (const unusable of [key, elsewhere]) {
      expect(await signed(unusable, path)()).toMatchObject({ status: 401, error: 'BAD_API_KEY' });
    }
  });

  test('a signed change needs its id, and one that is sent again does nothing more', async () => {
    const { bid, key } = await addBidder();
    const api = exchange.apiWithKey(key);
    const refusal = await expectRefusal(api.addOrder(bid), 'VALIDATION');
    expect(Object.keys(refusal.fields)).toEqual(['clientOrderId']);

    await api.addOrder({ ...bid, clientOrderId: 'first' });
    const cancelAll = signed(key, '/api/exchange/order/cancel-all', '');
    const cancelled = await cancelAll();
    expect(cancelled.data).toHaveLength(1);
    await api.addOrder({ ...bid, clientOrderId: 'second' });
    expect(await cancelAll()).toEqual(cancelled);
    expect((await api.currentOrders()).content).toMatchObject([{ clientOrderId: 'second' }]);

    const { orderId } = await api.addOrder({ ...bid, clientOrderId: 'third' });
    await expectRefusal(api.replaceOrder({ ...bid, orderId }), 'VALIDATION');
    const amendment = JSON.stringify({ orderId, amount: '4' });
    const replacement = JSON.stringify({ ...bid, orderId, clientOrderId: 'fourth' });
    for (const send of [
      signed(key, '/api/exchange/order/amend/keepPriority', amendment),
      signed(key, '/api/exchange/order/cancelReplace', replacement),
    ]) {
      const first = await send();
      expect(first.status).toBe(200);
      expect(await send()).toEqual(first);
    }
  });

  test('a key amends and replaces its orders', async () => {
    const { bid, key } = await addBidder();
    const api = exchange.apiWithKey(key);
    const { orderId } = await api.addOrder({ ...bid, clientOrderId: 'first' });
    expect(await api.amendOrder({ orderId, amount: '4' })).toMatchObject({ orderId, amount: '4' });
    await expectRefusal(api.replaceOrder({ ...bid, orderId }), 'VALIDATION');
    await api.replaceOrder({ ...bid, orderId, clientOrderId: 'second' });
    expect((await api.currentOrders()).content).toMatchObject([{ clientOrderId: 'second', amount: '5' }]);
  });

  test('a copy of a request that is safe to repeat does not undo a later one', async () => {
    const { member, key } = await addBidder();
    const { partChoice, part } = exchange.running().services.database.prisma;
    const choose = (partId: string | null) =>
      signed(key, '/api/exchange/bom/choices', JSON.stringify({ choices: [{ key: 'line', partId }] }));
    const forget = choose(null);
    await forget();
    await choose(String((await part.findFirstOrThrow()).id))();
    expect(await forget()).toMatchObject({ status: 200 });
    expect(await partChoice.count({ where: { memberId: Number(member.id) } })).toBe(1);
  });

  test('a key reaches only the routes of its scope', async () => {
    const member = await addHolder(exchange);
    const reader = exchange.apiWithKey(await addKey(member, 'READ'));
    const trader = exchange.apiWithKey(await addKey(member, 'TRADE'));
    const errorOf = (api: Client, name: string) =>
      Reflect.get(
        api,
        name,
      )({ id: '1', coin: 'CNY' }).then(
        () => null,
        ({ error }: { error: string }) => error,
      );

    for (const [name, { path, keyScope }] of TABLE.filter(([, { access }]) => access === 'member')) {
      expect.soft((await errorOf(reader, name)) === 'FORBIDDEN', name).toBe(keyScope !== 'READ');
      expect.soft((await errorOf(trader, name)) === 'FORBIDDEN', name).toBe(!keyScope);
      const isSensitive =
        /\/uc\/(withdraw|shipment|claim|invoice|postal|payment|approve|api-key|totp|contact|upload|.*password)/;
      if (isSensitive.test(path)) expect.soft(keyScope, name).toBeUndefined();
    }
  });

  test('a key buys a BOM but cannot ship it, and finds no address or account in what it reads', async () => {
    const { member, bid, key } = await addBidder();
    const api = exchange.apiWithKey(key);
    const lines = [{ symbol: bid.symbol, amount: '10', price: '2' }];
    const { delivery } = member;
    await expectRefusal(api.buyBom({ requestId: randomUUID(), lines, delivery }), 'FORBIDDEN');
    expect(await api.buyBom({ requestId: randomUUID(), lines })).toMatchObject({ goods: '20' });

    const { purchaseId } = await member.purchase(lines, { delivery });
    const { maskedNumber } = await member.api.bindBankAccount({
      ...bankBinding(),
      fundPassword: FUND_PASSWORD,
    });
    const payout = {
      unit: 'CNY',
      method: 'BANK',
      amount: '10',
      fee: '0',
      fundPassword: FUND_PASSWORD,
    } as const;
    await member.api.withdrawCurrency({ ...payout, requestId: randomUUID() });
    const secrets = new RegExp(`${member.address.detail}|${member.address.phone}|\\${maskedNumber.slice(3)}`);
    expect(JSON.stringify(await member.api.purchases())).toMatch(secrets);

    const { current: month } = await api.statementMonths();
    const input = { id: purchaseId, coin: 'CNY', month };
    for (const [name] of TABLE.filter(([, { method, keyScope }]) => method === 'GET' && keyScope)) {
      const reply = await Reflect.get(api, name)(input).catch(() => null);
      expect
        .soft(reply instanceof File ? await reply.text() : JSON.stringify(reply), name)
        .not.toMatch(secrets);
    }
  });
});
