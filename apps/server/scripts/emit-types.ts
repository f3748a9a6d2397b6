// Writes the types of `partbook/testkit`, so that they work where the workspaces do not exist.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const OUTPUT = 'dist/types';
const CONTRACTS = 'packages/contracts/src/index';
const PUBLIC = './apps/server/src/testkit/public.js';

const SPECIFIER = /(?<=from |import\()(['"])([^'"]+)\1/g;

/** Node's own resolution wants an extension, and the contracts become files like any other. */
function portable(specifier: string, file: string): string {
  if (specifier === '@partbook/contracts') return `./${posix.relative(posix.dirname(file), CONTRACTS)}.js`;
  if (!specifier.startsWith('.')) return specifier;
  return /\.\/?$/.test(specifier) ? `${specifier.replace(/\/$/, '')}/index.js` : `${specifier}.js`;
}

execSync('tsc --project tsconfig.types.json', { stdio: 'inherit' });
for (const entry of readdirSync(OUTPUT, { recursive: true, encoding: 'utf8' })) {
  const file = entry.replaceAll('\\', '/');
  if (!file.endsWith('.d.ts')) continue;
  const text = readFileSync(`${OUTPUT}/${file}`, 'utf8');
  const rewritten = text.replace(
    SPECIFIER,
    (_match, _quote, specifier: string) => `'${portable(specifier, file)}'`,
  );
  writeFileSync(`${OUTPUT}/${file}`, rewritten);
}

// The function is declared by its type, because its own file would bring in the whole server.
writeFileSync(
  `${OUTPUT}/testkit.d.ts`,
  `export * from '${PUBLIC}';\nexport declare const startExchange: import('${PUBLIC}').StartExchange;\n`,
);
