// A bot that quotes one bid under the market, and takes it back.
// Usage: node examples/ccxt-bot.mjs URL API_KEY API_SECRET, with the three that the demo sandbox prints at start.
import { connectCcxt } from './connect-ccxt.mjs';

const [url, apiKey, apiSecret] = process.argv.slice(2);
const symbol = 'BTC/USDT';
const exchange = await connectCcxt(url, { apiKey, apiSecret });

const { bids } = await exchange.watchOrderBook(symbol);
const [bestBid] = bids[0];
const order = await exchange.createPostOnlyOrder(symbol, 'limit', 'buy', 0.01, bestBid * 0.98);
const { used } = await exchange.fetchBalance();
console.log(`Order ${order.id} is on the book, and holds ${used.USDT} USDT`);

const cancelled = await exchange.cancelOrder(order.id, symbol);
console.log(`Order ${cancelled.id} is ${cancelled.status}`);
await exchange.close();
