import request from 'supertest';
import { beforeAll, expect, test } from 'vitest';
import { endpoints, FEED_PATH, LIMITS } from '@partbook/contracts';
import { suite } from '../support/exchange';
import { freshMarket, useExchange, type TestMarket } from '../support/trading';

const ADD = '/api/exchange/order/add';

suite('HTTP conventions', () => {
  const exchange = useExchange();
  let market: TestMarket;
  beforeAll(async () => void (market = await freshMarket(exchange)));
  const get = (path: string) => request(exchange.url).get(path).set('x-auth-token', market.maker.token);
  const post = (path: string) => request(exchange.url).post(path).set('x-auth-token', market.maker.token);
  const order = (edits = {}) => ({
    symbol: market.symbol,
    direction: 'BUY',
    type: 'LIMIT_PRICE',
    amount: '1',
    price: '1',
    ...edits,
  });

  test('answers are envelopes, in Chinese unless English is asked for', async () => {
    expect((await get('/api/exchange/favor/find').expect(200)).body).toEqual({
      code: 0,
      message: '操作成功！',
      data: [],
    });
    const refusal = await post(ADD)
      .set('accept-language', 'en-GB')
      .send(order({ amount: '999999' }))
      .expect(400);
    expect(refusal.body).toEqual({
      code: 400,
      error: 'INSUFFICIENT_FUNDS',
      message: 'Not enough available balance',
      data: null,
    });
    expect(
      (
        await post(ADD)
          .send(order({ amount: undefined }))
          .expect(400)
      ).body,
    ).toEqual({
      code: 400,
      error: 'VALIDATION',
      message: '此项为必填',
      data: null,
      fields: { amount: '此项为必填' },
    });
  });

  test.each(['/api/uc/nothing', '/api/exchange/', '/api/sandbox/x', '/market/nothing', ADD, FEED_PATH])(
    'GET %s is NOT_FOUND in an envelope',
    async (path) =>
      expect((await get(path).expect(404)).body).toMatchObject({ code: 404, error: 'NOT_FOUND', data: null }),
  );

  test("every member's route refuses a visitor with code 4000", async () => {
    const guarded = Object.values(endpoints).filter(({ access }) => access === 'member');
    expect(guarded.length).toBeGreaterThan(10);
    for (const { method, path } of guarded) {
      const visitor = request(exchange.url)[method === 'GET' ? 'get' : 'post'];
      const { status, body } = await visitor(path.replace(/\{\w+\}/g, '1'));
      expect([path, status, body.code]).toEqual([path, 401, 4000]);
    }
  });

  test.each([
    'application/json',
    'application/x-www-form-urlencoded',
    'text/plain',
    'multipart/form-data',
    'json',
    '',
  ])('an empty body is accepted as "%s"', async (type) => {
    expect((await post('/api/uc/check/login').set('content-type', type)).body).toMatchObject({
      code: 0,
      data: 1,
    });
  });

  test.each(['{"a":', '[]', 'null', '"text"', 'a=1'])('the body %s is refused by name', async (body) => {
    expect((await post(ADD).type('json').send(body).expect(400)).body.fields).toHaveProperty('body');
  });

  test('a bad value in any field of an order is refused, and the field is named', async () => {
    const junk = [1, true, [], {}, '', '\0', '\ud800', 'x'.repeat(200)];
    const badDecimals = ['-1', '0', '1e3', ' 1', '1,000', '１', 'NaN', '1.'];
    for (const field of [...Object.keys(order()), 'timeInForce', 'amountIn', 'clientOrderId']) {
      for (const value of ['amount', 'price'].includes(field) ? [...junk, ...badDecimals] : junk) {
        const { body } = await post(ADD).send(order({ [field]: value }));
        expect([value, body.error, Object.keys(body.fields ?? {})]).toEqual([value, 'VALIDATION', [field]]);
      }
    }
  });

  test('bad queries and paths never get a 5xx', async () => {
    const values = [
      '%00',
      '-1',
      '1.5',
      '1e400',
      '99999999999999999999',
      '%E4%B8',
      '%zz',
      'a&symbol=b&pageNo=2',
    ];
    const fields = [
      'symbol',
      'symbols',
      'unit',
      'size',
      'from',
      'to',
      'pageNo',
      'pageSize',
      'resolution',
      'q',
    ];
    const reads = Object.values(endpoints).filter(
      ({ method, path }) => method === 'GET' && /^\/(market|api\/exchange)/.test(path),
    );
    for (const value of values) {
      const query = fields.map((field) => `${field}=${value}`).join('&');
      const paths = reads.map(({ path }) => `${path.replace(/\{\w+\}/g, value)}?${query}`);
      for (const { status, body, type } of await Promise.all(paths.map(get))) {
        expect(status).toBeLessThan(500);
        if (type !== 'text/csv') expect(body.code).toBe(status === 200 ? 0 : status);
      }
    }
    const latest = Number.MAX_SAFE_INTEGER;
    await get(`/market/history?symbol=${market.symbol}&resolution=1w&from=0&to=${latest}`).expect(200);
    await get(`/api/exchange/order/history?from=${latest}&pageNo=1000000&pageSize=100`).expect(200);
  });

  test('each limit admits its edge and refuses what is just past it', async () => {
    const paddedTo = (bytes: number) => JSON.stringify(order()).padEnd(bytes);
    await post(ADD).type('json').send(paddedTo(LIMITS.jsonBodyBytes)).expect(200);
    expect(
      (
        await post(ADD)
          .type('json')
          .send(paddedTo(LIMITS.jsonBodyBytes + 1))
          .expect(413)
      ).body.error,
    ).toBe('TOO_LARGE');
    await post(ADD)
      .send(order({ amount: '1.'.padEnd(40, '0'), clientOrderId: 'x'.repeat(36) }))
      .expect(200);
    await post(ADD)
      .send(order({ amount: '1.'.padEnd(41, '0') }))
      .expect(400);
    await post(ADD)
      .send(order({ clientOrderId: 'x'.repeat(37) }))
      .expect(400);
    await get('/api/exchange/order/current?pageSize=100').expect(200);
    await get('/api/exchange/order/current?pageSize=101').expect(400);
    await get('/api/exchange/order/current?pageNo=0').expect(400);
  });

  test("a member's text comes back exactly as it was sent", async () => {
    const clientOrderId = `'"\\芯😀 $1 ? <b>`;
    const placed = await market.maker.buy('1', '1', { clientOrderId });
    expect(await market.maker.buy('1', '1', { clientOrderId })).toEqual({ ...placed, clientOrderId });
  });

  test('the sandbox allows cross-origin calls from localhost only', async () => {
    const allowed = async (origin: string) =>
      (await get('/market/symbol').set('origin', origin)).headers['access-control-allow-origin'];
    expect(await allowed('http://localhost:5173')).toBe('http://localhost:5173');
    expect(await allowed('http://localhost.example')).toBeUndefined();
  });

  test('a preflight from localhost allows the token, which the page may also read', async () => {
    const { headers } = await request(exchange.url)
      .options(ADD)
      .set({ origin: 'http://127.0.0.1:3000', 'access-control-request-headers': 'x-auth-token' })
      .expect(204);
    expect(headers).toMatchObject({
      'access-control-allow-origin': 'http://127.0.0.1:3000',
      'access-control-allow-headers': 'x-auth-token',
      'access-control-expose-headers': 'x-auth-token',
    });
    await request(exchange.url).options(ADD).set('origin', 'http://example.com').expect(404);
  });

  test.each(['h2c', 'websocket'])('an offer to upgrade to %s is passed over', async (upgrade) => {
    const offer = { connection: 'Upgrade', upgrade };
    expect((await post(ADD).set(offer).send(order())).body.data).toMatchObject({ status: 'TRADING' });
    expect((await get('/market/symbol').set(offer)).body.code).toBe(0);
  });

  test('a form sent to a JSON route is refused, and not taken for no input', async () => {
    const placed = await market.maker.buy('1', '1');
    const refusal = await post('/api/exchange/order/cancel-all').field('symbol', 'OTHER/CNY');
    expect(refusal.body.error).toBe('VALIDATION');
    expect((await market.maker.detail(placed)).status).toBe('TRADING');
  });

  test('health and readiness answer', async () => {
    for (const path of ['/healthz', '/readyz']) expect((await get(path)).status).toBe(200);
  });
});
