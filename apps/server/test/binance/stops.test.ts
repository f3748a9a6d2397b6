import { expect, onTestFinished, test } from 'vitest';
import { connectCcxt } from '../../../../examples/connect-ccxt.mjs';
import { binanceClient, PATIENCE, signedParams } from '../support/binance';
import { suite } from '../support/exchange';
import { useExchange } from '../support/trading';

suite("stops, amendment and cancel-replace in Binance's API", () => {
  const exchange = useExchange();
  const { send, signed, setUp, openSocket, openUserStream } = binanceClient(exchange);

  test('each stop type waits on its own side of the price, and is reported as it is placed, triggered and filled', async () => {
    const { owner, maker, id, trade } = await setUp();
    await trade('1', '100');
    const { events } = await openUserStream(owner);
    const place = (terms: object) => signed(owner, 'POST', 'order', { symbol: id, quantity: '1', ...terms });
    const limit = { timeInForce: 'GTC', price: '100' };
    const { symbols } = await send('GET', `exchangeInfo?symbol=${id}`);
    for (const [type, side, ahead, passed, more] of [
      ['STOP_LOSS', 'SELL', '95', '101', {}],
      ['STOP_LOSS_LIMIT', 'BUY', '105', '99', limit],
      ['TAKE_PROFIT', 'BUY', '80', '101', {}],
      ['TAKE_PROFIT_LIMIT', 'SELL', '105', '99', limit],
    ] as const) {
      expect(symbols[0].orderTypes).toContain(type);
      expect(await place({ type, side, ...more, stopPrice: passed })).toEqual({
        code: -2010,
        msg: 'Order would trigger immediately.',
      });
      const { orderId, ...acknowledged } = await place({ type, side, ...more, stopPrice: ahead });
      expect(acknowledged).not.toHaveProperty('status');
      expect(await signed(owner, 'GET', 'order', { symbol: id, orderId })).toMatchObject({
        type,
        status: 'NEW',
        stopPrice: `${ahead}.00000000`,
        isWorking: false,
        workingTime: -1,
      });
    }
    expect(await place({ type: 'STOP_LOSS', side: 'SELL' })).toMatchObject({ code: -1102 });
    expect(await place({ type: 'STOP_LOSS', side: 'SELL', stopPrice: '9.001' })).toMatchObject({
      msg: "Parameter 'stopPrice' has too much precision.",
    });

    await maker.buy('1', '90');
    await trade('1', '95');
    const reports = () =>
      events()
        .filter(({ o }) => o === 'STOP_LOSS')
        .map(({ x, X, w, P, W }) => [x, X, w, P, W !== undefined]);
    await expect.poll(reports, PATIENCE).toEqual([
      ['NEW', 'NEW', false, '95.00000000', false],
      ['NEW', 'NEW', true, '95.00000000', true],
      ['TRADE', 'FILLED', false, '95.00000000', true],
    ]);
  });

  test('an amendment lowers the quantity, may rename the order, and is reported as REPLACED', async () => {
    const { owner, id, order, createKey } = await setUp();
    const key = await createKey({ reuseClientOrderIds: true });
    const { events } = await openUserStream(owner);
    const { orderId } = await signed(key, 'POST', 'order', {
      ...order,
      quantity: '5',
      newClientOrderId: 'first',
    });
    const amend = (terms: object) =>
      signed(key, 'PUT', 'order/amend/keepPriority', { symbol: id, orderId, ...terms });
    expect((await amend({ newQty: '4', newClientOrderId: 'second' })).amendedOrder).toMatchObject({
      orderId,
      qty: '4.00000000',
      origClientOrderId: 'first',
      clientOrderId: 'second',
      status: 'NEW',
    });
    expect(await amend({ newQty: '6' })).toEqual({
      code: -2038,
      msg: 'Order amend (quantity increase) is not supported.',
    });
    expect(await amend({ newQty: '4' })).toMatchObject({ code: -2038 });
    expect(await signed(key, 'POST', 'order', { ...order, newClientOrderId: 'second' })).toMatchObject({
      code: -2010,
    });
    expect(await signed(key, 'POST', 'order', { ...order, newClientOrderId: 'first' })).toMatchObject({
      status: 'NEW',
    });

    const { ask } = await openSocket('/ws-api/v3');
    const answer = await ask(
      'order.amend.keepPriority',
      signedParams(key, { symbol: id, origClientOrderId: 'second', newQty: '3' }),
    );
    expect(answer.result.amendedOrder).toMatchObject({ orderId, qty: '3.00000000' });
    const reports = () =>
      events()
        .filter(({ i }) => i === orderId)
        .map(({ x, q, c, C }) => [x, Number(q), c, C]);
    await expect.poll(reports, PATIENCE).toEqual([
      ['NEW', 5, 'first', ''],
      ['REPLACED', 4, 'second', 'first'],
      ['REPLACED', 3, 'second', 'second'],
    ]);
  });

  test('cancelReplace says what became of each half, and a broken filter cancels nothing', async () => {
    const { order, createKey } = await setUp({ minAmount: '1' });
    const key = await createKey({ reuseClientOrderIds: true });
    const terms = {
      ...order,
      newClientOrderId: 'grid',
      cancelOrigClientOrderId: 'grid',
      cancelReplaceMode: 'STOP_ON_FAILURE',
    };
    const replace = (more: object) => signed(key, 'POST', 'order/cancelReplace', { ...terms, ...more });
    const { orderId } = await signed(key, 'POST', 'order', { ...order, newClientOrderId: 'grid' });

    expect(await replace({ quantity: '0.5' })).toEqual({ code: -1013, msg: 'Filter failure: LOT_SIZE' });
    expect(await replace({ price: '11' })).toMatchObject({
      cancelResult: 'SUCCESS',
      newOrderResult: 'SUCCESS',
      cancelResponse: { orderId, status: 'CANCELED' },
      newOrderResponse: { clientOrderId: 'grid', price: '11.00000000', status: 'NEW' },
    });
    await signed(key, 'POST', 'order', { ...order, price: '1', newClientOrderId: 'taken' });
    expect(await replace({ side: 'SELL', newClientOrderId: 'taken' })).toEqual({
      code: -2010,
      msg: 'Duplicate order sent.',
    });
    const { ask } = await openSocket('/ws-api/v3');
    expect(await ask('order.cancelReplace', signedParams(key, { ...terms, side: 'SELL' }))).toMatchObject({
      status: 200,
      result: { newOrderResponse: { side: 'SELL', status: 'NEW' } },
    });
    expect(
      await ask('order.cancelReplace', signedParams(key, { ...terms, side: 'SELL', quantity: '5000' })),
    ).toMatchObject({
      status: 409,
      error: { code: -2021, data: { cancelResult: 'SUCCESS', newOrderResponse: { code: -2010 } } },
    });
    expect(await replace({})).toMatchObject({
      code: -2022,
      data: { newOrderResult: 'NOT_ATTEMPTED', cancelResponse: { code: -2011 }, newOrderResponse: null },
    });
    expect(await replace({ cancelReplaceMode: 'ALLOW_FAILURE' })).toMatchObject({
      code: -2021,
      data: { cancelResult: 'FAILURE', newOrderResult: 'SUCCESS' },
    });
  });

  test('unmodified ccxt places a stop-loss, moves it, and sees it fill', async () => {
    const { symbol, owner, maker, trade } = await setUp();
    await trade('1', '100');
    const bot = await connectCcxt(exchange.url, owner);
    bot.enableRateLimit = false;
    onTestFinished(() => bot.close());

    const first = await bot.createOrder(symbol, 'limit', 'sell', 2, 85, { stopLossPrice: 90 });
    expect(first).toMatchObject({ status: 'open', triggerPrice: 90 });
    const moved = await bot.editOrder(first.id, symbol, 'market', 'sell', 2, undefined, { stopPrice: 95 });
    expect(await bot.fetchOpenOrders(symbol)).toMatchObject([{ id: moved.id, triggerPrice: 95 }]);
    await maker.buy('2', '93');
    await trade('1', '95');
    expect(await bot.fetchOrder(moved.id, symbol)).toMatchObject({
      status: 'closed',
      filled: 2,
      average: 93,
    });
  });
});
