import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROVIDERS = ['sqlite', 'postgresql'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const prismaDirectory = fileURLToPath(new URL('..', import.meta.url));

function assemble(provider: Provider, models: string[]): string {
  const header = readFileSync(join(prismaDirectory, 'schema.prisma'), 'utf8')
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('"generated/sqlite"', `"${provider}"`);
  return [header, ...models].join('\n');
}

/** The whole schema as one text, for one provider. */
export function currentSchema(provider: Provider): string {
  const directory = join(prismaDirectory, 'models');
  const models = readdirSync(directory).map((name) => readFileSync(join(directory, name), 'utf8'));
  return assemble(provider, models);
}

/** The schema as it stood at a git revision. */
export function schemaAt(revision: string, provider: Provider): string {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: prismaDirectory, encoding: 'utf8' });
  const paths = git('ls-tree', '--name-only', revision, 'models/').split('\n').filter(Boolean);
  const models = paths.map((path) => git('show', `${revision}:./${path}`));
  return assemble(provider, models);
}
