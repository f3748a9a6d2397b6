import type { Direction } from '@partbook/contracts';
import { findPart } from '../../apps/server/src/modules/parts/catalogue/edit-parts';
import { importParts } from '../../apps/server/src/modules/parts/catalogue/import/import-parts';
import { ensureListing } from '../../apps/server/src/modules/parts/catalogue/listings';
import { lookUp } from '../../apps/server/src/modules/parts/catalogue/look-up';
import { createInspectedLot } from '../../apps/server/src/modules/parts/warehouse/lots';
import type { Services } from '../../apps/server/src/modules/services';
import { placeOrder } from '../../apps/server/src/modules/trading/orders/trading';
import { launch } from '../../apps/server/src/testkit/launch';
import type { TestMember } from '../../apps/server/src/testkit/member';
import { benchPart } from './fill-parts';
import { PROBE_SYMBOL } from './longest-wait';
import { scratchDirectory } from './server';
import { times } from './times';

/** The maker has an ask at each of `DEEP_LEVELS` prices here, from 1 up. */
export const DEEP_SYMBOL = 'ETH/CNY';
export const DEEP_LEVELS = 50_000;

const MARKETS = 20_000;
const HOLDERS = 500;
const HISTORY_TRADES = 100_000;

export interface BusyExchange {
  dataDirectory: string;
  /** The market of each `benchPart`, by its number. */
  symbols: string[];
  tokens: Record<'probe' | 'maker' | 'taker' | 'holder' | 'unverified', string>;
}

/**
 * A stopped exchange with 20,000 parts that each have two lots, an ask and a trade, a book of 50,000 levels,
 * and a maker and a taker who have traded 100,000 times, with fees. The maker has only ever sold.
 */
export async function fillBusyExchange(): Promise<BusyExchange> {
  const dataDirectory = scratchDirectory();
  const { exchange, running } = await launch({ dataDir: dataDirectory });
  const { services } = running();
  const rules = { quote: 'CNY', priceScale: 2, amountScale: 4, maxOpenOrders: null, takerFee: '0.002' };
  for (const base of ['BTC', 'ETH']) await exchange.addMarket({ base, ...rules });
  const addMember = (): Promise<TestMember> =>
    exchange.addMember({ balances: { BTC: '1000000', ETH: '1000000', CNY: '10000000000' } });
  const [probe, maker, taker, holder] = await Promise.all([
    addMember(),
    addMember(),
    addMember(),
    addMember(),
  ]);
  const unverified = await exchange.addMember({ verified: false });
  const others = await times(HOLDERS - 1, addMember);
  const place = (member: TestMember, symbol: string, direction: Direction, price = 1): Promise<unknown> =>
    placeOrder(services, Number(member.id), {
      symbol,
      direction,
      type: 'LIMIT_PRICE',
      price: String(price),
      amount: '1',
    });

  await times(2 * HISTORY_TRADES, (index) =>
    index % 2 === 0 ? place(maker, PROBE_SYMBOL, 'SELL') : place(taker, PROBE_SYMBOL, 'BUY'),
  );
  await times(DEEP_LEVELS, (index) => place(maker, DEEP_SYMBOL, 'SELL', DEEP_LEVELS - index));
  const parts = Array.from({ length: MARKETS }, (_unused, number) => ({
    ...benchPart(number),
    manufacturerZh: '',
  }));
  await importParts(services, parts);
  const symbols = await times(MARKETS, async (number) => {
    const seller = others[number % others.length] ?? holder;
    // One member holds a quarter of the parts.
    const symbol = await stock(services, number, [seller, number % 4 === 0 ? holder : seller]);
    await Promise.all([place(seller, symbol, 'SELL'), place(seller, symbol, 'SELL')]);
    await place(taker, symbol, 'BUY');
    return symbol;
  });

  await exchange.stop();
  const tokens = {
    probe: probe.token,
    maker: maker.token,
    taker: taker.token,
    holder: holder.token,
    unverified: unverified.token,
  };
  return { dataDirectory, symbols, tokens };
}

/** Lists a part, and gives each owner a lot that pays for storage. Returns its market's symbol. */
async function stock(services: Services, number: number, owners: TestMember[]): Promise<string> {
  const { manufacturer, mpn } = benchPart(number);
  const part = findPart(await lookUp(services.catalogue, [{ mpn }]), manufacturer, mpn);
  if (!part) throw new Error(`${mpn} was not imported`);
  const { unit, symbol } = await ensureListing(services, part, 'B');
  const lot = { unit, quantity: '300', dateCode: '2412', storageFeePerDay: '0.0001' };
  await Promise.all(owners.map(({ id }) => createInspectedLot(services, { ...lot, memberId: Number(id) })));
  return symbol;
}
