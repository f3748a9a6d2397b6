import { Command } from 'commander';
import { PAYOUT_SETTING_KEY, payoutSetting } from '../core/funding/payout-pause';
import { COMMAND_LINE, recordAction } from '../modules/shared/console/action-log';
import { uploadsDirectory } from '../modules/site/uploads/uploads';
import { backUp, type ExchangeFiles } from '../platform/backup/backup';
import { restore } from '../platform/backup/restore';
import { openExisting } from '../platform/database/open';
import { readEnvironment } from '../platform/environment';
import { createLogger } from '../platform/logger';
import { audit } from './audit-command';
import { existingData, LIVE_DATA, withDataOption, type DataOptions } from './options';

export function backupCommand(): Command {
  return withDataOption(new Command('backup'), existingData())
    .description('write the database and the uploads to one encrypted file; the server may be running')
    .argument('<file>')
    .action(takeBackup);
}

export function restoreCommand(): Command {
  return withDataOption(new Command('restore'), LIVE_DATA)
    .description('restore a backup into an empty directory or database, and audit it')
    .argument('<file>')
    .action(restoreBackup);
}

function filesIn(dataDirectory: string): ExchangeFiles {
  return {
    dataDirectory,
    uploadsDirectory: uploadsDirectory(dataDirectory),
    url: readEnvironment().DATABASE_URL,
  };
}

async function takeBackup(file: string, { data }: DataOptions): Promise<void> {
  const report = await backUp(filesIn(data), file, readEnvironment().PARTBOOK_SECRET_KEY);
  const { rows, uploads, missingUploads, unrecordedBecause } = report;
  console.log(`Backed up ${rows} rows and ${uploads} uploads of ${data} to ${file}.`);
  console.log('The encryption key is not in the backup, and a restore needs it. Keep it somewhere else.');
  if (unrecordedBecause) console.error(`The console will not know of this backup: ${unrecordedBecause}`);
  if (missingUploads.length === 0) return;
  console.error(
    `The backup lacks ${missingUploads.length} uploads, such as ${missingUploads[0]}, which are not in ${uploadsDirectory(data)}. Check --data.`,
  );
  process.exitCode = 1;
}

async function restoreBackup(file: string, { data }: DataOptions): Promise<void> {
  const time = await restore(file, filesIn(data), {
    secretKey: readEnvironment().PARTBOOK_SECRET_KEY,
    settings: { [PAYOUT_SETTING_KEY]: payoutSetting(true).value },
  });
  console.log(`Restored the exchange as it was at ${new Date(time).toISOString()} into ${data}.`);
  console.log('Payouts and sweeps are paused until an operator has reconciled them in the console.');
  await logRestore(data, time);
  await audit({ data });
}

async function logRestore(dataDirectory: string, backupTime: number): Promise<void> {
  const { DATABASE_URL: url, PARTBOOK_LOG_LEVEL: logLevel } = readEnvironment();
  const database = await openExisting({ dataDirectory, url }, createLogger(logLevel));
  const action = {
    operator: COMMAND_LINE,
    action: 'restore',
    input: { backupTime },
    address: '',
    time: Date.now(),
  };
  await recordAction(database, action, 'OK').finally(() => database.close());
}
