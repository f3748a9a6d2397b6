import { Command, InvalidArgumentError } from 'commander';
import type { RunningExchange } from '../app/exchange';
import { readEnvironment } from '../platform/environment';
import { demoApiKey } from '../sandbox/demo/api-key';
import { SANDBOX_DATA, withServerOptions, type ServerOptions } from './options';
import { runServer } from './run-server';

interface SandboxOptions extends ServerOptions {
  empty?: boolean;
  limits: boolean;
  seed: number;
  currency?: string;
  partsOnly?: boolean;
}

export function sandboxCommand(): Command {
  return withServerOptions(new Command('sandbox'), SANDBOX_DATA)
    .description('run a sandbox with play money, demo data and bots')
    .option('--empty', 'start with no assets, markets, members or bots')
    .option('--currency <code>', 'price parts in this currency, such as EUR (a new sandbox: CNY)')
    .option('--parts-only', 'have no digital assets')
    .option(
      '--seed <number>',
      'fixes the random prices and amounts of the demo and of generated history',
      readSeed,
      1,
    )
    .option('--no-limits', 'turn off rate limits and captchas')
    .action(({ host, port, data, empty, limits, currency, partsOnly, seed }: SandboxOptions) =>
      runServer(
        {
          mode: 'sandbox',
          host,
          port,
          dataDirectory: data,
          environment: readEnvironment(),
          limits,
          demo: !empty,
          currency,
          partsOnly,
          seed,
        },
        printDemoKey,
      ),
    );
}

function readSeed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of up to 9 digits.');
  return Number(text);
}

async function printDemoKey({ demo, services }: RunningExchange): Promise<void> {
  const key = demo && (await demoApiKey(services));
  if (key) console.log(`Demo API key: ${key.apiKey}\nDemo API secret: ${key.apiSecret}`);
}
