import { DAY_MS, HOUR_MS, LIMITS } from '@partbook/contracts';
import { expect } from 'vitest';
import { jsonText } from '../../src/platform/http/large-replies';
import { binanceClient, PATIENCE } from '../support/binance';
import { suite, test } from '../support/exchange';
import { restAsks, useExchange } from '../support/trading';

suite("Binance's market data", () => {
  const exchange = useExchange();
  const { send, signed, setUp, openSocket } = binanceClient(exchange);

  test('a level that empties is exactly "0.00000000", and a figure that needs more decimals keeps them', async () => {
    await exchange.api.sandboxAsset({ unit: 'FINE', scale: 18 });
    await exchange.api.sandboxAsset({ unit: 'FINER', scale: 18 });
    const { symbol } = await exchange.addMarket({
      base: 'FINE',
      quote: 'FINER',
      priceScale: 2,
      amountScale: 10,
    });
    const member = await exchange.addMember({ balances: { FINE: '1' } });
    const order = await member.sell({ symbol, price: '10', amount: '0.0000000001' });
    const { ask, messages } = await openSocket('/ws/finefiner@depth');
    await ask('LIST_SUBSCRIPTIONS', []);

    expect((await send('GET', 'depth?symbol=FINEFINER')).asks).toEqual([['10.00000000', '0.0000000001']]);
    await member.cancel(order);
    await expect.poll(() => messages.at(-1).a, PATIENCE).toEqual([['10.00000000', '0.00000000']]);
  });

  test('combined streams wrap each event, whether the address or a request names them', async () => {
    const { id, maker, trade } = await setUp();
    const name = (kind: string) => `${id.toLowerCase()}@${kind}`;
    const named = await openSocket(`/stream?streams=${name('depth5')}/${name('bookTicker')}/!miniTicker@arr`);
    const empty = await openSocket('/stream?streams=');
    const latest = ({ messages }, stream: string) =>
      messages.findLast((message) => message.stream === stream)?.data;
    await empty.ask('SUBSCRIBE', [name('depth20@100ms'), name('ticker'), name('avgPrice'), '!ticker_1h@arr']);
    expect((await named.ask('GET_PROPERTY', ['combined'])).result).toBe(true);
    expect(empty.messages[0]).toEqual({ result: null, id: 1 });

    for (let price = 26; price > 20; price -= 1) await maker.sell('1', String(price));
    await trade('2', '10');

    const poll = (socket, stream: string) => expect.poll(() => latest(socket, stream), PATIENCE);
    await poll(empty, name('ticker')).toMatchObject({
      e: '24hrTicker',
      c: '10.00000000',
      Q: '2.00000000',
      a: '21.00000000',
      P: '0.000',
      n: 1,
    });
    await poll(empty, name('avgPrice')).toMatchObject({ i: '5m', w: '10.00000000' });
    await poll(empty, '!ticker_1h@arr').toContainEqual(
      expect.objectContaining({ e: '1hTicker', s: id, v: '2.00000000' }),
    );
    await poll(named, '!miniTicker@arr').toContainEqual(expect.objectContaining({ s: id, q: '20.00000000' }));
    await poll(named, name('bookTicker')).toMatchObject({ s: id, a: '21.00000000', b: '0.00000000' });
    const { asks } = await send('GET', `depth?symbol=${id}`);
    await poll(named, name('depth5')).toMatchObject({ asks: asks.slice(0, 5) });
    await poll(empty, name('depth20@100ms')).toMatchObject({ asks });

    await named.ask('SET_PROPERTY', ['combined', false]);
    await maker.buy('1', '5');
    await expect.poll(() => named.messages.findLast(({ s }) => s === id)?.b, PATIENCE).toBe('5.00000000');
  });

  test('one request subscribes to 200 of the longest names', async () => {
    const unit = (letter: string, index: number) => `${letter}${index}`.padEnd(LIMITS.unitCharacters, 'X');
    const kinds = ['', '5', '10', '20'].flatMap((levels) =>
      ['', '@100ms', '@1000ms'].map((speed) => `depth${levels}${speed}`),
    );
    kinds.push(
      'trade',
      'aggTrade',
      'ticker',
      'miniTicker',
      'bookTicker',
      'avgPrice',
      'kline_15m',
      'kline_12h',
    );
    const names = [];
    for (let index = 0; index < 10; index += 1) {
      const { base, quote } = await exchange.addMarket({
        base: unit('B', index),
        quote: unit('Q', 0),
        priceScale: 2,
        amountScale: 2,
      });
      names.push(...kinds.map((kind) => `${(base + quote).toLowerCase()}@${kind}`));
    }
    const { ask } = await openSocket('/ws');

    expect((await ask('SUBSCRIBE', names)).result).toBeNull();
    expect((await ask('LIST_SUBSCRIPTIONS', [])).result).toHaveLength(200);
    expect((await ask('SUBSCRIBE', ['!ticker@arr'])).error.code).toBe(2);
  });

  test('a long reply on a socket is the same as over HTTP', async () => {
    const { id, symbol, maker } = await setUp({ maxOpenOrders: null });
    await restAsks(exchange, symbol, maker, 1200);
    const { ask } = await openSocket('/ws-api/v3');

    const { result } = await ask('depth', { symbol: id, limit: 5000 });

    expect(result.asks).toHaveLength(1200);
    expect(result).toEqual(await send('GET', `depth?symbol=${id}&limit=5000`));
    expect(await jsonText(result, JSON.stringify(result).length - 1)).toBeNull();
  });

  test('symbolStatus filters a list, and refuses a single market that does not match', async () => {
    const { id, update } = await setUp();
    await update({ halted: true });

    expect(await send('GET', 'ticker/price?symbolStatus=HALT')).toEqual([
      { symbol: id, price: '0.00000000' },
    ]);
    expect(await send('GET', `ticker/24hr?symbols=["${id}"]&symbolStatus=TRADING`)).toEqual([]);
    expect((await send('GET', `depth?symbol=${id}&symbolStatus=TRADING`)).code).toBe(-1220);
  });

  test("an unknown path under an API's prefix is an error", async () => {
    const paths = [
      '/sapi',
      '/sapi/v1/x',
      '/fapi/v1/x',
      '/dapi/v1/x',
      '/eapi/v1/x',
      '/papi/v1/x',
      '/futures/data/x',
    ];
    for (const path of [
      ...paths,
      '/api/v1/x',
      '/ws',
      '/ws/a@b',
      '/stream?streams=',
      '/ws-api/v2',
      '/ws-fapi/v1',
    ]) {
      const reply = await fetch(exchange.url + path);
      expect([path, reply.status, await reply.json()]).toMatchObject([
        path,
        404,
        { code: expect.any(Number) },
      ]);
    }
  });

  test('candles that are not stored are added up, in lists and in streams', async () => {
    const { id, order, owner, addTrader } = await setUp();
    const seller = await addTrader({ apiKey: true });
    const month = Date.UTC(new Date(await exchange.clock.now()).getUTCFullYear() + 1, 0);
    async function tradeAt(time: number, price: string) {
      await exchange.clock.advance((month + time - (await exchange.clock.now())) / 1000);
      // By key, because sessions end as the months pass.
      await signed(seller, 'POST', 'order', { ...order, price, side: 'SELL' });
      await signed(owner, 'POST', 'order', { ...order, price });
    }
    const candles = async (query: string) =>
      (await send('GET', `klines?symbol=${id}&${query}`)).map((row) => [
        row[0] - month,
        ...row.slice(1, 6).map(Number),
        row[6] + 1 - month,
      ]);
    await tradeAt(1000, '10');
    await tradeAt(HOUR_MS + 1000, '30');
    const { ask, messages } = await openSocket('/ws');
    await ask('SUBSCRIBE', [`${id.toLowerCase()}@kline_6h`]);
    await tradeAt(5 * HOUR_MS + 1000, '5');
    await tradeAt(6 * HOUR_MS + 1000, '20');
    await tradeAt(31 * DAY_MS + 1000, '40');

    const first = [0, 10, 30, 5, 5, 3, 6 * HOUR_MS];
    const second = [6 * HOUR_MS, 20, 20, 20, 20, 1, 12 * HOUR_MS];
    expect(await candles(`interval=6h&startTime=${month}&limit=1`)).toEqual([first]);
    expect(await candles(`interval=6h&startTime=${month + 1}&limit=1`)).toEqual([second]);
    expect(await candles(`interval=6h&endTime=${month}`)).toEqual([first]);
    expect(await candles(`interval=6h&endTime=${month + DAY_MS}&limit=2`)).toEqual([first, second]);
    expect((await candles('interval=1M'))[0]).toEqual([0, 10, 30, 5, 20, 4, 31 * DAY_MS]);
    for (const interval of ['3m', '2h', '8h', '12h', '3d']) {
      const volumes = (await candles(`interval=${interval}`)).map((candle) => candle[5]);
      expect(volumes.reduce((sum, volume) => sum + volume)).toBe(5);
    }
    await expect
      .poll(() => messages.find(({ k }) => k?.x)?.k, PATIENCE)
      .toMatchObject({ t: month, i: '6h', o: '10.00000000', h: '30.00000000', c: '5.00000000', n: 3 });
  });
});
