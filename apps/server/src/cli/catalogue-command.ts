import { access, constants, stat } from 'node:fs/promises';
import {
  CATALOGUE_FIELDS,
  catalogueFileOptionsSchema,
  LIMITS,
  TABLE_ENCODINGS,
  translate,
  validate,
  type CatalogueFileOptions,
} from '@partbook/contracts';
import { Command, InvalidArgumentError } from 'commander';
import type { FaultyRow, FileLayout } from '../modules/parts/catalogue/import/report';
import { COMMAND_LINE, recordAction } from '../modules/shared/console/action-log';
import { SetupError } from '../platform/app-error';
import { openExisting } from '../platform/database/open';
import { isFullDisk, isOutage } from '../platform/database/outage';
import { readEnvironment } from '../platform/environment';
import { createLogger } from '../platform/logger';
import { Refused } from '../platform/tables/refusal';
import { existingData, withDataOption, type DataOptions } from './options';

/** A log gets a line for each step of this many percent. A terminal has one line, which is written over. */
const LOGGED_PERCENT = 5;

interface ImportOptions extends DataOptions {
  dryRun?: true;
  column?: Record<string, number | null>;
  encoding?: string;
  sheet?: string;
  headerRow?: string;
}

export function catalogueCommand(): Command {
  const importCommand = withDataOption(new Command('import'), existingData())
    .description('add the parts in a file, and fill in those that are known; the server may be running')
    .argument('<file>', "CSV or other delimited text of any length, a workbook, or jlcparts' database")
    .option('--dry-run', 'count what would change, and change nothing')
    .option(
      '--column <field=number>',
      'read a field from this column, counted from 1; 0 ignores it',
      addColumn,
    )
    .option('--encoding <name>', `one of ${TABLE_ENCODINGS.join(', ')}; guessed by default`)
    .option('--sheet <name>', "the workbook's sheet to read")
    .option('--header-row <number>', 'the row that names the columns; 0 if there is none')
    .action(importFile);
  return new Command('catalogue').description('manage the catalogue of parts').addCommand(importCommand);
}

function addColumn(text: string, chosen: ImportOptions['column']): ImportOptions['column'] {
  const [, name, number] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  const field = CATALOGUE_FIELDS.find((known) => known === name);
  if (!field || Number(number) > LIMITS.tableColumns) {
    throw new InvalidArgumentError(`Write it like mpn=3. The fields are ${CATALOGUE_FIELDS.join(', ')}.`);
  }
  return { ...chosen, [field]: Number(number) === 0 ? null : Number(number) - 1 };
}

async function importFile(path: string, { data, dryRun, column, ...layout }: ImportOptions): Promise<void> {
  const options = checkOptions({ ...layout, mapping: column });
  await requireFile(path);
  // Loaded on demand, so that a server does not pay for the spreadsheet library at its start.
  const { runImport } = await import('../modules/parts/catalogue/import/run-import');
  const { DATABASE_URL: url, PARTBOOK_LOG_LEVEL: logLevel } = readEnvironment();
  const database = await openExisting({ dataDirectory: data, url }, createLogger(logLevel));
  try {
    const { counts } = await runImport(database, path, {
      options,
      isDryRun: dryRun === true,
      onLayout: printLayout,
      onProgress: progressPrinter(),
      onFault: printFault,
    });
    const { added, updated, unchanged, faulty } = counts;
    console.log(`Added: ${added}. Updated: ${updated}. Unchanged: ${unchanged}. Rows left out: ${faulty}.`);
    if (dryRun) return console.log('This was a dry run, so nothing has changed.');
    const action = { operator: COMMAND_LINE, action: 'catalogue import', input: { path, ...counts } };
    await recordAction(database, { ...action, address: '', time: Date.now() }, 'OK');
  } catch (error) {
    throw explained(error);
  } finally {
    await database.close();
  }
}

function checkOptions(typed: object): CatalogueFileOptions {
  const options = validate(catalogueFileOptionsSchema, typed);
  if (options.ok) return options.value;
  const faults = Object.entries(options.fields).map(([name, message]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return `--${flag}: ${translate(message, 'en')}.`;
  });
  throw new SetupError(faults.join('\n'));
}

async function requireFile(path: string): Promise<void> {
  try {
    await access(path, constants.R_OK);
  } catch {
    throw new SetupError(`${path} does not exist, or may not be read.`);
  }
  if (!(await stat(path)).isFile()) throw new SetupError(`${path} is not a file.`);
}

function explained(error: unknown): unknown {
  if (error instanceof Refused) {
    const { message } = error.refusal;
    const hint =
      message.key === 'catalogueNoParts' ? ', like this: --column mpn=2 --column manufacturer=1' : '';
    return new SetupError(`${translate(message, 'en')}${hint}. Nothing was imported.`);
  }
  if (!isOutage(error)) return error;
  const cause = isFullDisk(error) ? 'The disk is full' : 'The database cannot be reached';
  return new SetupError(`${cause}. Put that right and run the command again, which does the rest.`);
}

function printLayout({ columns, mapping, warnings }: FileLayout): void {
  const read = CATALOGUE_FIELDS.flatMap((field) => {
    const column = mapping[field];
    return column === null ? [] : `${field}=${column + 1} (${columns[column]})`;
  });
  console.error(`Columns: ${read.join(', ') || 'none found'}`);
  for (const warning of warnings) console.error(`Warning: ${translate(warning, 'en')}.`);
}

function progressPrinter(): (percent: number) => void {
  const { stderr } = process;
  let logged = 0;
  return (percent) => {
    if (stderr.isTTY) {
      stderr.write(`\r${percent}%${percent === 100 ? '\n' : ''}`);
    } else if (percent >= logged + LOGGED_PERCENT || percent === 100) {
      logged = percent;
      stderr.write(`${percent}%\n`);
    }
  };
}

function printFault({ row, mpn, column, message }: FaultyRow): void {
  const place = [`row ${row}`, mpn, column && `column ${column}`].filter(Boolean).join(', ');
  console.log(`Left out ${place}: ${translate(message, 'en')}.`);
}
