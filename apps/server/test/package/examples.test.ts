import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/platform/package-files';
import { startCli, temporaryDirectory } from '../support/cli';

const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd: packageRoot });

test('the curl session and the ccxt bot run against the demo sandbox, with the key that it prints', async () => {
  const { url, output } = await startCli(['sandbox', '--port', '0', '--data', temporaryDirectory()]);
  const [, apiKey = '', apiSecret = ''] =
    /^Demo API key: (\w+)\nDemo API secret: (\w+)$/m.exec(output.stdout) ?? [];

  const session = await run('bash', 'examples/curl-session.sh', url);
  const bot = await run(process.execPath, 'examples/ccxt-bot.mjs', url, apiKey, apiSecret);

  expect(JSON.parse(session.stdout.trim().split('\n').at(-1) ?? '').data).toMatchObject({
    unit: 'USD',
    available: '3998',
  });
  expect(bot.stdout).toMatch(/is on the book, and holds [1-9][\d.]* USDT\nOrder \d+ is canceled/);
});
