import { once } from 'node:events';
import { connect } from 'node:net';
import { FEED_PATH } from '@partbook/contracts';
import { expect } from 'vitest';
import { openExchange, test } from '../support/exchange';
import { eventually } from '../support/trading';

test('a websocket handshake that ends after closing has begun does not hold up the stop', async () => {
  const exchange = await openExchange();
  const socket = connect(Number(new URL(exchange.url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(`GET ${FEED_PATH} HTTP/1.1\r\nhost: localhost\r\n`);
  const isListening = () =>
    fetch(`${exchange.url}/healthz`).then(
      () => true,
      () => false,
    );
  expect(await isListening()).toBe(true);

  const restarted = exchange.restart();
  await eventually(isListening).toBe(false);
  socket.resume().write('connection: upgrade\r\nupgrade: websocket\r\n\r\n');

  await Promise.all([once(socket, 'close'), restarted]);
  expect(await isListening()).toBe(true);
});
