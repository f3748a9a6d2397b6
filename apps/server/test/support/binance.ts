import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { freshMarket } from './trading';

export const PATIENCE = { timeout: 10_000, interval: 10 };

export const sign = (secret: string, payload: string) =>
  createHmac('sha256', secret).update(payload).digest('hex');

/** Parameters for the websocket API, with their signature. */
export function signedParams({ apiKey, apiSecret }, params = {}) {
  const all = { ...params, apiKey, timestamp: Date.now(), recvWindow: 30_000 };
  const pairs = Object.keys(all)
    .sort()
    .map((name) => `${name}=${all[name]}`);
  return { ...all, signature: sign(apiSecret, pairs.join('&')) };
}

/** A plain client of the Binance-compatible API. A path is under /api/v3 unless it starts with a slash. */
export function binanceClient(exchange) {
  async function send(method: string, path: string, apiKey = '', body?: string) {
    const reply = await fetch(exchange.url + (path.startsWith('/') ? path : `/api/v3/${path}`), {
      method,
      body,
      headers: { 'x-mbx-apikey': apiKey },
    });
    return reply.json();
  }

  function signed({ apiKey, apiSecret }, method: string, path: string, parameters = {}) {
    const query = new URLSearchParams({
      timestamp: String(Date.now()),
      recvWindow: '30000',
      ...parameters,
    }).toString();
    return send(method, `${path}?${query}&signature=${sign(apiSecret, query)}`, apiKey);
  }

  async function setUp(rules = {}) {
    const market = await freshMarket(exchange, rules);
    const owner = await market.addTrader({ apiKey: true, password: 'secret1' });
    const id = market.symbol.replace('/', '');
    const order = { symbol: id, side: 'BUY', type: 'LIMIT', timeInForce: 'GTC', quantity: '1', price: '10' };
    const createKey = (more = {}) =>
      owner.api.createApiKey({ label: 'bot', scope: 'TRADE', password: 'secret1', ...more });
    return { ...market, owner, id, order, createKey };
  }

  async function openSocket(path: string) {
    const socket = new WebSocket(exchange.url.replace('http', 'ws') + path);
    const messages = [];
    socket.on('message', (data: Buffer) => messages.push(JSON.parse(data.toString())));
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    let lastId = 0;
    async function ask(method: string, params: object) {
      const id = (lastId += 1);
      socket.send(JSON.stringify({ id, method, params }));
      await expect.poll(() => messages.some((message) => message.id === id), PATIENCE).toBe(true);
      return messages.find((message) => message.id === id);
    }
    return { socket, messages, ask };
  }

  async function openUserStream({ apiKey, apiSecret }) {
    const { messages, ask } = await openSocket('/ws-api/v3');
    const timestamp = Date.now();
    const signature = sign(apiSecret, `apiKey=${apiKey}&timestamp=${timestamp}`);
    const answer = await ask('userDataStream.subscribe.signature', { timestamp, apiKey, signature });
    return { answer, events: () => messages.flatMap((message) => message.event ?? []) };
  }

  return { send, signed, setUp, openSocket, openUserStream };
}
