// jlcparts (github.com/yaqwsx/jlcparts) publishes JLCPCB's parts list as a SQLite database. Its view
// v_components, and a CSV export of that view, have the columns lcsc, category, subcategory, mfr, package,
// manufacturer, description, datasheet, extra and jlc_extra, among others.
import type { CatalogueField, CatalogueFileOptions } from '@partbook/contracts';
import Sqlite from 'better-sqlite3';
import { headerKey, headerKeys, matchName, type Mapping } from '../../../../platform/tables/fields';
import { cleanCell, type Row } from '../../../../platform/tables/grid';
import { Refused } from '../../../../platform/tables/refusal';
import { readStart, streamRows, type StreamedTable } from '../../../../platform/tables/stream-table';
import { mpnField } from '../../part-lists/part-fields';
import { catalogueFields } from './catalogue-fields';

const SQLITE_SIGNATURE = 'SQLite format 3\0';

/** Columns of JSON, whose `attributes` hold a part's parameters. */
export const JLCPARTS_EXTRAS = ['extra', 'jlcextra', 'jlcpcbextra'];

/** Elsewhere "Mfr" is the manufacturer. Here it is the MPN, and the manufacturer has a column of its own. */
export function jlcpartsColumns(labels: string[]): Partial<Mapping<CatalogueField>> {
  const keys = labels.map(headerKey);
  const isMpn = (label: string): boolean =>
    headerKey(label) !== 'manufacturerid' && matchName(headerKeys(label), mpnField)?.vague === false;
  if (!keys.includes('mfr') || labels.some(isMpn)) return {};
  if (keys.includes('manufacturer')) {
    return { mpn: keys.indexOf('mfr'), manufacturer: keys.indexOf('manufacturer') };
  }
  if (!keys.includes('manufacturerid') || !keys.includes('lcsc')) return {};
  throw new Refused('NO_TABLE_FOUND', { key: 'catalogueNoMakerNames' });
}

/** jlcparts stores C25804 as 25804. */
export function withLcscPrefix(cell: string, label: string): string {
  return /^\d+$/.test(cell) && /lcsc/i.test(label) ? `C${cell}` : cell;
}

/** Each of a part's images has an address for each size, the largest last. Empty if there is none. */
export function jlcpartsPhoto(images: unknown): string {
  const sizes: unknown[] = Array.isArray(images) ? Object.values(images[0] ?? {}) : [];
  return sizes.findLast((address) => typeof address === 'string') ?? '';
}

export async function isSqliteFile(path: string): Promise<boolean> {
  return (await readStart(path, SQLITE_SIGNATURE.length)).toString('latin1') === SQLITE_SIGNATURE;
}

/** Row 1 is the header, as in an export. */
export function streamJlcparts(
  path: string,
  options: CatalogueFileOptions,
): Promise<StreamedTable<CatalogueField>> {
  let [total, read] = [1, 0];
  function* open(): Generator<Row> {
    const database = new Sqlite(path, { readonly: true });
    try {
      total = database.prepare<[], number>('SELECT count(*) FROM components').pluck().get() || 1;
      const parts = database.prepare<[], (string | number | null)[]>('SELECT * FROM v_components').raw();
      yield { number: 1, cells: parts.columns().map(({ name }) => name) };
      read = 0;
      for (const values of parts.iterate()) {
        read += 1;
        yield { number: read + 1, cells: values.map((value) => cleanCell(String(value ?? ''))) };
      }
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
      throw new Refused('NO_TABLE_FOUND', { key: 'catalogueOtherDatabase' });
    } finally {
      database.close();
    }
  }
  return streamRows(
    { encoding: 'utf-8', warnings: [], separator: null, open, shareRead: () => Math.min(1, read / total) },
    catalogueFields,
    { ...options, knownColumns: jlcpartsColumns },
  );
}
