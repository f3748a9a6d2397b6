import { Command } from 'commander';
import { APPROVAL_SETTING_KEY } from '../core/approvals/policy';
import { readApprovalPolicy } from '../mappers/approvals';
import { COMMAND_LINE, recordAction } from '../modules/shared/console/action-log';
import type { Database } from '../platform/database/database';
import { openExisting } from '../platform/database/open';
import { readEnvironment } from '../platform/environment';
import { createLogger } from '../platform/logger';
import { LIVE_DATA, withDataOption, type DataOptions } from './options';

export function approvalCommand(): Command {
  const off = withDataOption(new Command('off'), LIVE_DATA)
    .description('turn it off without a second admin, and note that in the action log')
    .action(async ({ data }: DataOptions) => {
      const { DATABASE_URL: url, PARTBOOK_LOG_LEVEL: logLevel } = readEnvironment();
      const database = await openExisting({ dataDirectory: data, url }, createLogger(logLevel));
      try {
        const wasOn = await turnOff(database);
        console.log(wasOn ? 'Two-person approval is now off.' : 'Two-person approval was already off.');
      } finally {
        await database.close();
      }
    });
  return new Command('approval')
    .description('two-person approval; the server may be running')
    .addCommand(off);
}

/** In one transaction, so that it is never off without the log's entry. The thresholds are kept. */
function turnOff(database: Database): Promise<boolean> {
  return database.prisma.$transaction(async (prisma) => {
    const policy = await readApprovalPolicy(prisma);
    if (!policy.enabled) return false;
    const value = JSON.stringify({ ...policy, enabled: false });
    await prisma.setting.update({ where: { key: APPROVAL_SETTING_KEY }, data: { value } });
    const action = {
      operator: COMMAND_LINE,
      action: 'approval off',
      input: {},
      address: '',
      time: Date.now(),
    };
    await recordAction({ prisma }, action, 'OK');
    return true;
  });
}
