import { LIMITS, type Language, type Translated } from '@partbook/contracts';
import { AppError } from '../../../platform/app-error';
import { CsvWriter, type CsvColumn } from '../../../platform/csv';
import type { Queries } from '../../../platform/database/database';
import { forEachInSlices } from '../../../platform/time-slices';
import type { Services } from '../../services';
import { SITE_SETTINGS } from '../settings/settings';

export interface CsvReport<Row> {
  /** The start of the file's name. */
  name: Translated;
  /** They follow the time, which is every report's first column. */
  columns: CsvColumn<Row>[];
  chunks: (queries: Queries) => AsyncIterable<Row[]>;
}

export interface ExportOptions {
  language: Language;
  timezone: string | undefined;
}

export async function exportCsv<Row extends { time: number }>(
  services: Services,
  { name, columns, chunks }: CsvReport<Row>,
  { language, timezone }: ExportOptions,
): Promise<File> {
  const times = timeColumn(timezone ?? (await services.settings.read(SITE_SETTINGS)).timezone);
  const csv = await writeCsv(services, { columns: [times, ...columns], chunks }, language);
  const today = times.value({ time: services.clock.now() })?.split(' ')[0];
  return csv.toFile(`${name[language]}-${today}.csv`);
}

export function timeColumn(timeZone: string): CsvColumn<{ time: number }> {
  // Swedish is the locale that writes YYYY-MM-DD HH:mm:ss.
  const times = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return {
    title: { zh: `时间 (${timeZone})`, en: `Time (${timeZone})` },
    value: ({ time }) => times.format(time),
  };
}

/** Reads one snapshot while trading carries on. Too many rows are refused, never cut short. */
export async function writeCsv<Row>(
  { database }: Services,
  { columns, chunks }: Omit<CsvReport<Row>, 'name'>,
  language: Language,
): Promise<CsvWriter<Row>> {
  const csv = new CsvWriter(columns, language);
  await database.longSnapshot(async (queries) => {
    for await (const rows of chunks(queries)) {
      if (csv.rowCount + rows.length > LIMITS.exportRows) {
        const values = { limit: LIMITS.exportRows.toLocaleString('en') };
        throw new AppError('TOO_LARGE', { message: { key: 'exportTooLarge', values } });
      }
      await forEachInSlices(rows, (row) => csv.add(row));
    }
  });
  return csv;
}
