import { operatorNameSchema, ROLES, translate, type Role } from '@partbook/contracts';
import { Command, Option } from 'commander';
import { createOperator, disableOperator, resetOperator } from '../modules/operations/operators/operators';
import { setupPath } from '../modules/operations/operators/staff';
import { COMMAND_LINE, recordAction } from '../modules/shared/console/action-log';
import { siteOrigin } from '../modules/site/settings/server-address';
import { AppError, SetupError } from '../platform/app-error';
import type { Database } from '../platform/database/database';
import { NoExchange, openExisting, openForServing } from '../platform/database/open';
import { readEnvironment } from '../platform/environment';
import { createLogger } from '../platform/logger';
import { Settings } from '../platform/settings';
import { LIVE_DATA, withDataOption, type DataOptions } from './options';

interface Options extends DataOptions {
  role?: Role[];
}

type Work = (database: Database, name: string, roles?: Role[]) => Promise<void>;

export function operatorCommand(): Command {
  return new Command('operator')
    .description("manage the console's accounts; the server may be running")
    .addCommand(
      subcommand('add', 'create an operator, and print a link to set the password and TOTP', add).addOption(
        new Option('--role <roles...>', 'what they may do; everything by default').choices(ROLES),
      ),
    )
    .addCommand(subcommand('reset', 'sign an operator out, and print a link to set both again', printLink))
    .addCommand(subcommand('disable', 'sign an operator out, and keep them out until a reset', disable));
}

async function add(database: Database, name: string, roles?: Role[]): Promise<void> {
  await createOperator(database, name, { roles });
  await printLink(database, name);
}

async function printLink(database: Database, name: string): Promise<void> {
  const token = await resetOperator(database, name);
  console.log(`Give ${name} this link to set a password and TOTP. It works once, within 24 hours:`);
  console.log(`${await siteOrigin(new Settings(database))}${setupPath(token)}`);
}

async function disable(database: Database, name: string): Promise<void> {
  await disableOperator(database, name);
  console.log(`${name} is signed out and disabled.`);
}

function subcommand(verb: string, description: string, work: Work): Command {
  return withDataOption(new Command(verb), LIVE_DATA)
    .description(description)
    .argument('<name>')
    .action(async (typedName: string, { data, role: roles }: Options) => {
      const name = operatorNameSchema.safeParse(typedName).data;
      if (name === undefined) throw new SetupError(translate({ key: 'operatorName' }, 'en'));
      const database = await openExchange(data, verb === 'add');
      try {
        await work(database, name, roles);
        const action = { operator: COMMAND_LINE, action: `operator ${verb}`, input: { name, roles } };
        await recordAction(database, { ...action, address: '', time: Date.now() }, 'OK');
      } catch (error) {
        throw error instanceof AppError ? new SetupError(`${error.message}.`) : error;
      } finally {
        await database.close();
      }
    });
}

/** The first operator may be added before the server's first start. */
async function openExchange(dataDirectory: string, mayCreate: boolean): Promise<Database> {
  const { DATABASE_URL: url, PARTBOOK_LOG_LEVEL: logLevel } = readEnvironment();
  const logger = createLogger(logLevel);
  try {
    return await openExisting({ dataDirectory, url }, logger);
  } catch (error) {
    if (!mayCreate || !(error instanceof NoExchange)) throw error;
    console.log(`Creating a live exchange in ${url ? 'the database in DATABASE_URL' : dataDirectory}.`);
    return openForServing({ dataDirectory, url }, 'live', logger);
  }
}
