#!/usr/bin/env node
import { Command } from 'commander';
import { SetupError } from '../platform/app-error';
import { OTHERS_BITS } from '../platform/private-files';
import { approvalCommand } from './approval-command';
import { auditCommand } from './audit-command';
import { backupCommand, restoreCommand } from './backup-commands';
import { catalogueCommand } from './catalogue-command';
import { copyCommand } from './copy-command';
import { operatorCommand } from './operator-command';
import { sandboxCommand } from './sandbox-command';
import { serveCommand } from './serve-command';

// What these commands write holds members' details, so no other user of the machine may read it.
process.umask(OTHERS_BITS);

const program = new Command('partbook')
  .description('A self-hosted exchange for electronic components and digital assets')
  .addCommand(sandboxCommand())
  .addCommand(serveCommand())
  .addCommand(operatorCommand())
  .addCommand(approvalCommand())
  .addCommand(catalogueCommand())
  .addCommand(auditCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(copyCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
