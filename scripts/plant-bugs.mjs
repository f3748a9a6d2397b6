// Usage: npm run simulate:bugs. Plants one bug at a time in a temporary copy, and expects the simulation to fail.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installIfNeeded, root, turbo } from './workspace.mjs';

const BUGS = [
  {
    name: 'A failed commit is acknowledged',
    file: 'writer/writer.ts',
    from: 'await store.commit(batch);',
    to: 'await store.commit(batch).catch(() => answers.forEach((answer, at) => waiting[at].answer(answer)));',
  },
  {
    name: 'A retry is not looked up',
    file: 'writer/prefetch.ts',
    from: 'idempotencyKey?.key ?? []',
    to: '[]',
  },
  {
    name: 'A reload does not fence off a late commit',
    file: 'writer/load-state.ts',
    from: 'increment: 1',
    to: 'increment: 0',
  },
  {
    name: 'Loading reverses time priority',
    file: 'writer/load-orders.ts',
    from: '(left.sequence ?? 0) - (right.sequence ?? 0)',
    to: '(right.sequence ?? 0) - (left.sequence ?? 0)',
  },
  {
    name: 'A restart forgets which stops were triggered',
    file: 'writer/load-orders.ts',
    from: 'await loadCascades(queries, state);',
    to: '',
  },
  {
    name: 'A stop is not triggered by a trade at exactly its price',
    file: 'core/trading/stop-book.ts',
    from: 'price <= stop.level.price',
    to: 'price < stop.level.price',
  },
  {
    name: 'An amended ask gives up its oldest pieces',
    file: 'core/trading/amend-order.ts',
    from: 'pieces.toReversed()',
    to: 'pieces',
  },
  {
    name: "A maker pays the taker's fee",
    file: 'core/trading/settle.ts',
    from: 'maker.makerFee)',
    to: 'maker.takerFee)',
  },
  {
    name: 'A debt is not collected from later funds',
    file: 'core/commands.ts',
    from: 'collectDebts(context);',
    to: '',
  },
  {
    name: 'Storage is billed on pieces reserved for delivery',
    file: 'core/inventory/storage-runs.ts',
    from: 'minus(quantity, reserved)',
    to: 'quantity',
  },
  {
    name: "A command does not wait for its members' storage bills",
    file: 'core/commands.ts',
    from: '(memberId) => billMember(context, memberId)',
    to: '() => {}',
  },
];

const COPIED = [
  'apps/server/src',
  'apps/server/test',
  'apps/server/tsconfig.json',
  'apps/server/package.json',
];
const SHARED = [
  'node_modules',
  'apps/server/node_modules',
  'packages',
  'prisma',
  'package.json',
  'tsconfig.base.json',
];

installIfNeeded();
turbo('generate');
const copy = mkdtempSync(join(tmpdir(), 'partbook-bugs-'));
process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
for (const path of COPIED) cpSync(join(root, path), join(copy, path), { recursive: true });
for (const path of SHARED.filter((shared) => existsSync(join(root, shared))))
  symlinkSync(join(root, path), join(copy, path));

function simulate() {
  const args = [
    '--no-install',
    'vitest',
    'run',
    'api/simulation',
    '--testNamePattern',
    'agrees with the model',
  ];
  const { status, stdout, stderr } = spawnSync('npx', args, {
    cwd: copy,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  const output = stdout + stderr;
  const round = /Failed in round (\d+)/.exec(output)?.[1];
  const finding = /AssertionError: (?:\{.*\} )?(.*?): expected/.exec(output)?.[1];
  return { passed: status === 0, output, round, finding };
}

const control = simulate();
if (!control.passed) throw new Error(`The simulation fails with no bug planted:\n${control.output}`);

for (const { name, file, from, to } of BUGS) {
  const path = join(copy, 'apps/server/src', file);
  const source = readFileSync(path, 'utf8');
  if (!source.includes(from)) throw new Error(`${file} no longer contains: ${from}`);
  writeFileSync(path, source.replace(from, to));
  const { round, finding } = simulate();
  writeFileSync(path, source);

  // A crash is no catch: one of the judge's own checks must have failed.
  const isCaught = round !== undefined && finding !== undefined;
  console.log(`${name}: ${isCaught ? `caught in round ${round} (${finding})` : 'NOT CAUGHT'}`);
  if (!isCaught) process.exitCode = 1;
}
