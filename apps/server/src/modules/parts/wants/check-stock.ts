import {
  formatUnits,
  formatUnitsOrNull,
  isName,
  type CheckedBook,
  type CheckedLine,
  type StockToCheck,
} from '@partbook/contracts';
import type { LevelTotal } from '../../../core/change-set';
import { mapInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { makerKey, makerKeys } from '../catalogue/keys';
import { withKnownNames } from '../catalogue/known-makers';
import { orderBooksOf, presentPartName, type OpenBook } from '../catalogue/present';
import { decodeMpn } from '../parameters/decode-mpn';
import { withBulkLock } from '../part-lists/bulk-work';
import { exactParts } from './catalogue-parts';
import { readDemand, totalOf, type Stock } from './demand';

/** What each line of a stock list would meet here, whether or not the catalogue has its part. */
export function checkStock(
  services: Services,
  sellerId: number,
  lines: StockToCheck[],
): Promise<CheckedLine[]> {
  const { views, clock } = services;
  return withBulkLock(lines.length, async () => {
    const now = clock.now();
    const parts = await exactParts(services, lines);
    const makers = new Map<string, string[] | null>();
    const stock = await mapInSlices(lines, ({ mpn, manufacturer, dateCode }, position): Stock => {
      const name = manufacturer ?? '';
      const keys = makers.get(name) ?? keysOfMaker(name);
      makers.set(name, keys);
      return {
        part: parts[position] ?? { mpn, distributorCodes: [], parameters: decodeMpn(mpn), maker: { keys } },
        dateCode: dateCode || undefined,
        receivedTime: now,
      };
    });
    const demand = await readDemand(services, stock, sellerId);
    return mapInSlices(parts, (part, position) => ({
      part: part && presentPartName(part),
      wanted: demand[position] ?? totalOf([]),
      books: part ? orderBooksOf(views, part).map((book) => presentBook(book, now)) : [],
    }));
  });
}

/** A buyer's "TI" is a seller's "Texas Instruments", also before the catalogue has the part. */
function keysOfMaker(name: string): string[] | null {
  if (!isName(name)) return null;
  const { nameZh, aliases } = withKnownNames(name);
  return [...makerKeys(name), ...[nameZh, ...aliases].map(makerKey)];
}

function presentBook({ listing: { grade, symbol }, market }: OpenBook, now: number): CheckedBook {
  const { baseScale, quoteScale } = market.rules;
  const bestOf = ([best]: LevelTotal[]): string | null => formatUnitsOrNull(best?.[0] ?? null, quoteScale);
  const piecesOf = (levels: LevelTotal[]): string =>
    formatUnits(
      levels.reduce((sum, [, amount]) => sum + amount, 0n),
      baseScale,
    );
  const [bids, asks] = [market.bids.levels(), market.asks.levels()];
  return {
    grade,
    symbol,
    bestBid: bestOf(bids),
    bidQuantity: piecesOf(bids),
    bestAsk: bestOf(asks),
    askQuantity: piecesOf(asks),
    lastPrice: formatUnitsOrNull(market.day.figures(now).close, quoteScale),
  };
}
