import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../src/platform/package-files';
import { temporaryDirectory } from './support/cli';

test('generating both Prisma clients needs no download and no cached engine', async () => {
  const downloads: unknown[] = [];
  const mirror = createServer((request, response) => {
    downloads.push(request.url);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void mirror.close());
  await once(mirror, 'listening');

  const copy = temporaryDirectory();
  for (const name of ['models', 'scripts', 'schema.prisma', 'package.json']) {
    cpSync(join(packageRoot, 'prisma', name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(packageRoot, 'node_modules'), join(copy, 'node_modules'));
  // Installing may leave an engine in node_modules. Naming a missing one keeps Prisma from falling back on it.
  const env = {
    HOME: copy,
    PRISMA_SCHEMA_ENGINE_BINARY: join(copy, 'no-engine'),
    PRISMA_ENGINES_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`,
  };
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/generate-clients.ts'], {
    cwd: copy,
    env,
  });

  expect(downloads).toEqual([]);
  for (const provider of ['sqlite', 'postgresql']) {
    expect(existsSync(join(copy, 'generated', provider, 'client.ts'))).toBe(true);
  }
});
