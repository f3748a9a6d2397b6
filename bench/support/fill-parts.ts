import type { PartFields } from '@partbook/contracts';
import { findPart } from '../../apps/server/src/modules/parts/catalogue/edit-parts';
import { importParts } from '../../apps/server/src/modules/parts/catalogue/import/import-parts';
import { ensureListing } from '../../apps/server/src/modules/parts/catalogue/listings';
import { lookUp } from '../../apps/server/src/modules/parts/catalogue/look-up';
import type { CataloguePart } from '../../apps/server/src/modules/parts/catalogue/part-index';
import { reserveUnits } from '../../apps/server/src/modules/parts/catalogue/units';
import { createInspectedLot } from '../../apps/server/src/modules/parts/warehouse/lots';
import type { Services } from '../../apps/server/src/modules/services';
import { placeOrder } from '../../apps/server/src/modules/trading/orders/trading';
import { launch } from '../../apps/server/src/testkit/launch';
import { scratchDirectory } from './server';

const FAMILIES = ['STM32F', 'GRM188R', 'RC0603FR-', 'TPS', 'LT', 'CL10A', '74HC', 'SMBJ'];
const GENRES = ['Microcontrollers', 'Capacitors', 'Resistors', 'Regulators', 'Logic', 'Diodes', 'Connectors'];
const MAKERS = 300;
const MARKETS_AT_ONCE = 500;
const ASK_PRICES = ['1', '1.1', '1.2'];

export function benchPart(number: number): PartFields {
  const genre = GENRES[number % GENRES.length];
  return {
    mpn: `${FAMILIES[number % FAMILIES.length]}${100_000 + number}.${number % 10}#TR`,
    manufacturer: `Maker${number % MAKERS} Semiconductor`,
    genreEn: genre,
    genreZh: `类别${number % GENRES.length}`,
    package: `SOT-${number % 90}`,
    descriptionEn: `${genre}, ${number % 50} V, ${number % 900} mA, for industrial temperatures`,
    distributorCodes: [`C${1_000_000 + number}`],
  };
}

/** A stopped exchange. Each of the first `markets` parts has a lot, three asks and a trade. */
export async function fillParts(parts: number, markets: number): Promise<string> {
  const dataDir = scratchDirectory();
  const { exchange, running } = await launch({ dataDir });
  const { services } = running();
  await exchange.api.sandboxAsset({ unit: 'CNY', scale: 8 });
  const seller = Number((await exchange.addMember()).id);
  const buyer = Number((await exchange.addMember({ balances: { CNY: '100000000' } })).id);
  await listParts(services, { parts, markets, seller }, (symbol) => trade(services, symbol, seller, buyer));
  await exchange.stop();
  return dataDir;
}

/** Imports the parts, and gives the seller a lot of each of the first `markets`. */
export async function listParts(
  services: Services,
  { parts, markets, seller }: { parts: number; markets: number; seller: number },
  onListed?: (symbol: string) => Promise<void>,
): Promise<void> {
  const all = Array.from({ length: parts }, (_unused, number) => ({
    ...benchPart(number),
    manufacturerZh: '',
  }));
  await importParts(services, all);
  for (let start = 0; start < markets; start += MARKETS_AT_ONCE) {
    const some = all.slice(start, Math.min(markets, start + MARKETS_AT_ONCE));
    const known = await lookUp(services.catalogue, some);
    const listed = some.map(({ manufacturer, mpn }) => {
      const part = findPart(known, manufacturer, mpn);
      if (!part) throw new Error(`${mpn} was not imported`);
      return { part, grade: 'B' as const };
    });
    await reserveUnits(services.catalogue, listed);
    await Promise.all(listed.map(({ part }) => stock(services, part, seller).then(onListed)));
  }
}

async function stock(services: Services, part: CataloguePart, seller: number): Promise<string> {
  const { unit, symbol } = await ensureListing(services, part, 'B');
  await createInspectedLot(services, { memberId: seller, unit, quantity: '300', dateCode: '2412' });
  return symbol;
}

async function trade(services: Services, symbol: string, seller: number, buyer: number): Promise<void> {
  const order = { symbol, type: 'LIMIT_PRICE', amount: '100' } as const;
  await Promise.all(
    ASK_PRICES.map((price) => placeOrder(services, seller, { ...order, direction: 'SELL', price })),
  );
  await placeOrder(services, buyer, { ...order, direction: 'BUY', price: '1', amount: '10' });
}
