import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { currentSchema, prismaDirectory, PROVIDERS } from './schema-source';

const prismaCli = createRequire(import.meta.url).resolve('prisma/build/index.js');
const outputDirectory = join(prismaDirectory, 'generated');
mkdirSync(outputDirectory, { recursive: true });

for (const provider of PROVIDERS) {
  const schemaFile = join(outputDirectory, `${provider}.prisma`);
  writeFileSync(schemaFile, currentSchema(provider));
  execFileSync(process.execPath, [prismaCli, 'generate', '--no-hints', '--schema', schemaFile], {
    stdio: 'inherit',
    // Generating never runs the native schema engine. Naming any executable stops Prisma from downloading it.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
}
