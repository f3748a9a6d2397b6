import ccxt from 'ccxt';

/** Replaces the host of every address in ccxt's table. One that is left alone still points at Binance. */
function pointAt(url, addresses) {
  if (typeof addresses !== 'string') {
    return Object.fromEntries(Object.entries(addresses).map(([name, value]) => [name, pointAt(url, value)]));
  }
  const { protocol, pathname } = new URL(addresses);
  if (protocol === 'https:') return url + pathname;
  return url.replace(/^http/, 'ws') + pathname;
}

/** ccxt's `urls.api` for the Partbook at `url`. */
export function ccxtAddresses(url) {
  return pointAt(url, new ccxt.pro.binance().urls.api);
}

/** ccxt's own `binance` class, unmodified, talking to the Partbook at `url`. */
export async function connectCcxt(url, { apiKey, apiSecret } = {}) {
  const exchange = new ccxt.pro.binance({ apiKey, secret: apiSecret, urls: { api: ccxtAddresses(url) } });
  // ccxt needs this before it will open a plain ws:// socket.
  await exchange.loadHttpProxyAgent();
  return exchange;
}
