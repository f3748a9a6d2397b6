import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

// The root package's dependencies are those that cannot be bundled, such as native modules.
const root: { dependencies: Record<string, string> } = JSON.parse(readFileSync('../../package.json', 'utf8'));

/** Bundled CommonJS packages expect these, which an ES module lacks. */
const COMMONJS_GLOBALS = `
import { createRequire as bundleCreateRequire } from 'node:module';
import { fileURLToPath as bundleFileURLToPath } from 'node:url';
const require = bundleCreateRequire(import.meta.url);
const __dirname = bundleFileURLToPath(new URL('.', import.meta.url));`;

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    cli: 'src/cli/main.ts',
    testkit: 'src/testkit/index.ts',
    'audit-worker': 'src/modules/operations/audit/audit-worker.ts',
    'sqlite-read-worker': 'src/platform/database/sqlite-read-worker.ts',
    'bom-worker': 'src/modules/parts/bom/reading/bom-worker.ts',
    'stock-worker': 'src/modules/parts/warehouse/stock-list/stock-worker.ts',
    'price-worker': 'src/modules/parts/selling/price-sheet/price-worker.ts',
    'catalogue-worker': 'src/modules/parts/catalogue/import/catalogue-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // zod is a dependency only for the testkit's types. Bundled, it loads sooner.
  external: Object.keys(root.dependencies).filter((name) => name !== 'zod'),
  banner: { js: COMMONJS_GLOBALS },
  logLevel: 'warning',
});
