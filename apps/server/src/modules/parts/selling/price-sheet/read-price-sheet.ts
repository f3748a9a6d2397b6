import type { Message, PriceSheet, PriceSheetOptions } from '@partbook/contracts';
import { workerEntry } from '../../../../platform/processes/worker-entry';
import { tableReaders } from '../../../../platform/tables/table-readers';
import { valueOrThrow } from '../../../../platform/tables/value-or-throw';
import { forEachInSlices, mapInSlices } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { readOwnLots } from '../own-lots';
import { lotFinder, type FindLots } from './lot-finder';
import type { ParsedPriceSheet, PriceLine } from './parse-price-sheet';

/** Turns a downloaded stock sheet, or a seller's own list of part numbers and prices, into offers. It sets none. */
export async function readPriceSheet(
  services: Services,
  memberId: number,
  file: Blob,
  options: PriceSheetOptions,
): Promise<PriceSheet> {
  const request = {
    bytes: new Uint8Array(await file.arrayBuffer()),
    options: { ...options, currency: services.views.currency },
  };
  const { lines, ...table } = valueOrThrow(
    await tableReaders.read<ParsedPriceSheet>(workerEntry('price-worker', import.meta.url), request),
  );
  const find = await lotFinder(await readOwnLots(services, memberId));
  const named = await mapInSlices(lines, (line) => ({ line, lotIds: lotIdsOf(line, find) }));

  const firstLines = new Map<string, PriceLine>();
  const disputed = new Set<string>();
  await forEachInSlices(named, ({ line, lotIds }) => {
    for (const lotId of Array.isArray(lotIds) ? lotIds : []) {
      const first = firstLines.get(lotId) ?? line;
      firstLines.set(lotId, first);
      if (first.price !== line.price || first.quantity !== line.quantity) disputed.add(lotId);
    }
  });

  const sheet: PriceSheet = { ...table, offers: [], skipped: [] };
  await forEachInSlices(named, ({ line, lotIds }) => {
    const skip = (reason: Message): void => void sheet.skipped.push({ row: line.row, mpn: line.mpn, reason });
    if (!Array.isArray(lotIds)) return skip(lotIds);
    for (const lotId of lotIds) {
      if (disputed.has(lotId) || firstLines.get(lotId) !== line) continue;
      sheet.offers.push({ lotId, price: line.price || null, quantity: line.quantity || null });
    }
    const twice = lotIds.find((lotId) => disputed.has(lotId));
    if (twice) skip({ key: 'lotNamedTwice', values: { lotId: twice } });
  });
  return sheet;
}

function lotIdsOf(line: PriceLine, find: FindLots): string[] | Message {
  if (line.fault) return line.fault;
  // A cleared price withdraws a lot that its id names. In a seller's own list, it only means "not priced yet".
  if (line.lotId === '' && line.price === '') return { key: 'rowHasNoPrice' };
  const lots = find(line);
  return Array.isArray(lots) ? lots.map(({ lot }) => String(lot.id)) : lots;
}
