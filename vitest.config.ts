import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const BUILT_WORKERS = {
  find: /^.*\/processes\/worker-entry$/,
  replacement: fileURLToPath(new URL('apps/server/test/support/built-worker-entry.ts', import.meta.url)),
};
const SERVER = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Only `npm test` can be sure that the build is current.
  alias: process.env.PARTBOOK_JUST_BUILT ? [BUILT_WORKERS] : [],
};
const CLUSTER_SUITE = 'apps/server/test/cluster/**/*.test.ts';
const FAILOVER_TEST = 'apps/server/test/cluster/failover.test.ts';
const API_SUITE = 'apps/server/test/api/**/*.test.ts';

/** These test what lies above the database, so a second database would show nothing new. */
const ON_SQLITE_ONLY = [
  'audit',
  'binance',
  'bom-quote',
  'clock-jumps',
  'demo',
  'feed',
  'feed-bounds',
  'funding-audit',
  'http',
  'live-accounts',
  'live-mode',
  'long-lists',
  'long-purchases',
  'monitoring',
  'overload',
  'quote-conditions',
  'security-headers',
  'session-lifetime',
  'shop',
  'shutdown-sockets',
  'signed-requests',
  'testkit',
  'warehouse-audit',
].map((name) => `apps/server/test/api/${name}.test.ts`);

export default defineConfig({
  test: {
    // One more than CI's cores, since many tests wait for a timer, a disk or another process.
    maxWorkers: 3,
    projects: [
      { test: { name: 'contracts', include: ['packages/contracts/test/**/*.test.ts'] } },
      {
        extends: 'apps/web/vite.config.ts',
        root: 'apps/web',
        test: { name: 'web', include: ['test/**/*.test.ts'] },
      },
      {
        test: {
          ...SERVER,
          name: 'server',
          include: ['apps/server/test/**/*.test.ts'],
          exclude: [API_SUITE, CLUSTER_SUITE],
          isolate: false,
        },
      },
      {
        test: {
          ...SERVER,
          name: 'examples',
          include: ['examples/*.test.ts'],
          server: { deps: { external: [/\/dist\//] } },
        },
      },
      // These start several servers, whose leases a busy machine would let run out. The last also bounds a failover's time.
      {
        test: {
          ...SERVER,
          name: 'cluster',
          include: [CLUSTER_SUITE],
          exclude: [FAILOVER_TEST],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { ...SERVER, name: 'failover', include: [FAILOVER_TEST], sequence: { groupOrder: 2 } } },
      // The API suite runs on both databases, because SQLite hides races. Sharing workers saves loading the server anew.
      { test: { ...SERVER, name: 'sqlite', include: [API_SUITE], isolate: false } },
      {
        test: {
          ...SERVER,
          name: 'postgresql',
          include: [API_SUITE],
          exclude: ON_SQLITE_ONLY,
          isolate: false,
          globalSetup: 'apps/server/test/support/postgres-setup.ts',
        },
      },
    ],
  },
});
