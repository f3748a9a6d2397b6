import { Command } from 'commander';
import type { RunningExchange } from '../app/exchange';
import { readEnvironment } from '../platform/environment';
import { LIVE_DATA, withServerOptions, type ServerOptions } from './options';
import { runServer } from './run-server';

export function serveCommand(): Command {
  return withServerOptions(new Command('serve'), LIVE_DATA)
    .description('run a live exchange')
    .action(({ host, port, data }: ServerOptions) =>
      runServer(
        {
          mode: 'live',
          host,
          port,
          dataDirectory: data,
          environment: readEnvironment(),
          limits: true,
          demo: false,
          seed: 1,
        },
        adviseOperator,
      ),
    );
}

/** Says what is still to be set. What cannot work at all has already stopped the start. */
async function adviseOperator({ services }: RunningExchange): Promise<void> {
  const { database, messenger, config } = services;
  if ((await database.prisma.operator.count({ where: { disabled: false } })) === 0) {
    console.log(`There is no operator yet. Run: partbook operator add NAME --data ${config.dataDirectory}`);
  }
  if (!messenger.channels.includes('EMAIL')) {
    console.log('Mail is off. To send codes and alerts, set PARTBOOK_SMTP_URL and PARTBOOK_MAIL_FROM.');
  }
  if (!config.environment.PARTBOOK_TRUSTED_PROXY) {
    console.log("Behind a proxy, set PARTBOOK_TRUSTED_PROXY, or all visitors share the proxy's rate limits.");
  }
}
