import type { StockList, StockListOptions } from '@partbook/contracts';
import { workerEntry } from '../../../../platform/processes/worker-entry';
import { tableReaders } from '../../../../platform/tables/table-readers';
import { valueOrThrow } from '../../../../platform/tables/value-or-throw';
import { forEachInSlices } from '../../../../platform/time-slices';
import type { Services } from '../../../services';
import { matchParts } from '../../catalogue/matching';

/** Reads an upload off the main thread. A line that names no maker gets the catalogue's, if only one fits. */
export async function readStockList(
  { catalogue, views }: Services,
  file: Blob,
  options: StockListOptions,
): Promise<StockList> {
  const request = {
    bytes: new Uint8Array(await file.arrayBuffer()),
    options: { ...options, currency: views.currency },
  };
  const list = valueOrThrow(
    await tableReaders.read<StockList>(workerEntry('stock-worker', import.meta.url), request),
  );
  const withoutMaker = list.lines.filter(({ manufacturer }) => !manufacturer);
  const matches = await matchParts(catalogue, withoutMaker);
  await forEachInSlices(withoutMaker, (line, position) => {
    line.manufacturer = matches[position]?.part?.maker.name ?? '';
  });
  return list;
}
