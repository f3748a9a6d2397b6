// Prints the part of a freqtrade configuration that points it at a Partbook.
// Usage: node examples/freqtrade-config.mjs URL API_KEY API_SECRET > partbook.json
import { ccxtAddresses } from './connect-ccxt.mjs';

const [url, key, secret] = process.argv.slice(2);
const exchange = { name: 'binance', key, secret, ccxt_config: { urls: { api: ccxtAddresses(url) } } };
console.log(JSON.stringify({ trading_mode: 'spot', exchange }, null, 2));
