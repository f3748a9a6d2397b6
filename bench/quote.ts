import { randomUUID } from 'node:crypto';
import { LIMITS, type Client, type InputOf } from '@partbook/contracts';
import { placeOrder } from '../apps/server/src/modules/trading/orders/trading';
import { clientFor } from '../apps/server/src/testkit/clients';
import { launch } from '../apps/server/src/testkit/launch';
import { median, medianMs, report } from './support/figures';
import { benchPart } from './support/fill-parts';
import { call } from './support/heavy-events';
import { longestWaitDuring } from './support/longest-wait';
import { scratchDirectory, startServer } from './support/server';

const LINES = 500;
const PARTS_AT_ONCE = 100;
const ROUNDS = 21;
const PURCHASES = 3;
const QUOTERS = 20;
const LONGEST_WAIT_MS = 150;
const FUND_PASSWORD = 'fund-password';

/** The older a lot is, the cheaper. */
const LOTS = [
  { dateCode: '1735', price: '1' },
  { dateCode: '2208', price: '1.1' },
  { dateCode: '2440', price: '1.2' },
  { dateCode: '2601', price: '1.3' },
];
const LOT_PIECES = 1000;

/** 1% resistors in 0603, each of which is on offer from five series. */
const RESISTANCES = ['10', '11', '12', '13', '15', '16', '18', '20', '22', '24'];
const resistorMpns = (kiloohms: string): string[] => [
  `RC0603FR-07${kiloohms}KL`,
  `AC0603FR-07${kiloohms}KL`,
  `0603WAF${kiloohms}02T5E`,
  `CRCW0603${kiloohms}K0FKEA`,
  `RMCF0603FT${kiloohms}K0`,
];

/** So many small asks for each line make the most fills that one command allows. */
const FILLS_A_LINE = Math.floor(LIMITS.purchaseFills / LIMITS.purchaseLines);

interface Filled {
  dataDir: string;
  symbols: string[];
  buyerToken: string;
  probeToken: string;
  addressId: string;
}

/** 500 parts with four lots on offer each. */
export async function benchQuote(): Promise<void> {
  const filled = await fill();
  const server = await startServer(filled.dataDir);
  const [visitor, probe] = [clientFor(server.url), clientFor(server.url, filled.probeToken)];
  const quoteMs = await medianMs(ROUNDS, () => quote(visitor));
  report(`${LINES}-line quote with conditions, ms`, quoteMs, { atMost: 100 });

  const crowd = (): Promise<unknown> =>
    Promise.all(
      Array.from({ length: QUOTERS }, () => call(`${server.url}/api/exchange/bom/quote`, '', REQUEST)),
    );
  report(
    `longest wait of an order during ${QUOTERS} such quotes, ms`,
    await longestWaitDuring(crowd, probe),
    {
      atMost: LONGEST_WAIT_MS,
    },
  );
  const longQuote = (): Promise<void> => call(`${server.url}/api/exchange/bom/quote`, '', BY_VALUE);
  await checkSuggestions(visitor);
  report(`${LIMITS.tableLines}-line quote by value, ms`, await medianMs(PURCHASES, longQuote));
  report('longest wait of an order during it, ms', await longestWaitDuring(longQuote, probe), {
    atMost: LONGEST_WAIT_MS,
  });
  for (const fills of [1, FILLS_A_LINE]) {
    const waits: number[] = [];
    const purchase = (): Promise<void> => buy(clientFor(server.url, filled.buyerToken), filled, fills);
    while (waits.length < PURCHASES) waits.push(await longestWaitDuring(purchase, probe));
    const size = `${LIMITS.purchaseLines} lines and ${fills * LIMITS.purchaseLines} fills`;
    report(`longest wait during a purchase of ${size}, ms`, median(waits), { atMost: LONGEST_WAIT_MS });
  }
  const longWait = await longestWaitDuring(() => buyLongList(server.url, filled), probe);
  report(`longest wait during a purchase of ${LIMITS.tableLines} lines, ms`, longWait, {
    atMost: LONGEST_WAIT_MS,
  });
  await server.stop();
}

/** Every line has a date code, and every other one wants a single lot. */
const REQUEST: InputOf<'quoteBom'> = {
  minDateCode: '24+',
  lines: Array.from({ length: LINES }, (_unused, line) => {
    const { mpn, manufacturer } = benchPart(line);
    const singleLot = line % 2 === 0;
    return { mpn, manufacturer, singleLot, quantity: singleLot ? LOT_PIECES / 2 : LOT_PIECES + 1 };
  }),
};

/** No two lines are added up. Half have five candidates to price, and each of the others has a value of its own to look for. */
const BY_VALUE: InputOf<'quoteBom'> = {
  lines: Array.from({ length: LIMITS.tableLines }, (_unused, line) => ({
    designators: `R${line}`,
    value: line % 2 === 0 ? `${RESISTANCES[(line / 2) % RESISTANCES.length]}k 1%` : `${line}R`,
    package: 'R_0603_1608Metric',
    description: `Net N${line}`,
    quantity: 1,
  })),
};

async function checkSuggestions(api: Client): Promise<void> {
  const { lines } = await api.quoteBom({ lines: BY_VALUE.lines.slice(0, LINES) });
  const suggested = lines.filter(({ candidates }) => candidates.length === LIMITS.lineCandidates);
  if (suggested.length !== LINES / 2) throw new Error('The quote did not suggest the resistors on offer');
}

async function quote(api: Client): Promise<void> {
  const quoted = await api.quoteBom(REQUEST);
  const isRight = quoted.lines.every(
    ({ shortfall, lots }) => shortfall === '0' && lots[0]?.dateCode === '2440',
  );
  if (!isRight) throw new Error('The quote did not price every line from the fresh lots');
}

async function buy(api: Client, { symbols, addressId }: Filled, fills: number): Promise<void> {
  const lines = symbols
    .slice(0, LIMITS.purchaseLines)
    .map((symbol) => ({ symbol, amount: String(fills), price: '1' }));
  const delivery = { addressId, fundPassword: FUND_PASSWORD };
  await api.buyBom({ requestId: randomUUID(), lines, delivery, allOrNothing: true });
}

/** Each part comes up ten times, with another date code each time. */
function buyLongList(url: string, { symbols, buyerToken, addressId }: Filled): Promise<void> {
  const lines = Array.from({ length: LIMITS.tableLines }, (_unused, line) => ({
    symbol: symbols[line % LINES],
    amount: '1',
    price: '1.3',
    minDateCode: String(2401 + Math.floor(line / LINES)),
  }));
  const delivery = { addressId, fundPassword: FUND_PASSWORD };
  return call(`${url}/api/exchange/bom/buy`, buyerToken, { requestId: randomUUID(), lines, delivery });
}

async function fill(): Promise<Filled> {
  const dataDir = scratchDirectory();
  const { exchange, running } = await launch({ dataDir });
  await exchange.addMarket({ base: 'BTC', quote: 'CNY', priceScale: 2, amountScale: 4 });
  const rich = { balances: { CNY: '100000000' }, fundPassword: FUND_PASSWORD };
  const [seller, buyer, probe] = [
    await exchange.addMember(),
    await exchange.addMember(rich),
    await exchange.addMember(rich),
  ];

  async function offer(number: number): Promise<string> {
    const { mpn, manufacturer } = benchPart(number);
    const smallAsks = number < LIMITS.purchaseLines ? PURCHASES * (1 + FILLS_A_LINE) : 0;
    let symbol = '';
    for (const [index, { dateCode, price }] of LOTS.entries()) {
      const amounts =
        index === 0 && smallAsks > 0 ? Array.from({ length: smallAsks }, () => 1) : [LOT_PIECES];
      const lot = await exchange.addLot(seller, { mpn, manufacturer, dateCode, quantity: LOT_PIECES });
      symbol = lot.symbol;
      const ask = { symbol, price, lotId: lot.lotId, direction: 'SELL', type: 'LIMIT_PRICE' } as const;
      await Promise.all(
        amounts.map((amount) =>
          placeOrder(running().services, Number(seller.id), { ...ask, amount: String(amount) }),
        ),
      );
    }
    return symbol;
  }

  const symbols: string[] = [];
  while (symbols.length < LINES) {
    const some = Array.from({ length: PARTS_AT_ONCE }, (_unused, index) => offer(symbols.length + index));
    symbols.push(...(await Promise.all(some)));
  }
  for (const mpn of RESISTANCES.flatMap(resistorMpns)) {
    const lot = { mpn, manufacturer: 'Benchmark', dateCode: '2440', quantity: LOT_PIECES };
    const { symbol } = await exchange.addLot(seller, lot);
    const ask = { symbol, price: '0.01', amount: String(LOT_PIECES) };
    await seller.api.addOrder({ ...ask, direction: 'SELL', type: 'LIMIT_PRICE' });
  }
  const address = await buyer.api.addPostalAddress({
    recipient: 'Benchmark',
    phone: '13800138000',
    province: '广东省',
    city: '深圳市',
    district: '福田区',
    detail: '示例路 1 号',
  });
  await exchange.stop();
  return { dataDir, symbols, buyerToken: buyer.token, probeToken: probe.token, addressId: address.id };
}
