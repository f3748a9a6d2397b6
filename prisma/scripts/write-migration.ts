// Usage: npm run migration NAME [REVISION]
// Writes the SQL that takes the models at REVISION (HEAD by default) to those in the working tree.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffSchemas } from './schema-diff';
import { currentSchema, prismaDirectory, PROVIDERS, schemaAt } from './schema-source';

const [name = '', revision = 'HEAD'] = process.argv.slice(2);
if (!/^[a-z0-9-]+$/.test(name)) {
  console.error('Name the migration in lower case, such as: npm run migration add-lots');
  process.exit(1);
}

const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
for (const provider of PROVIDERS) {
  const sql = await diffSchemas(provider, schemaAt(revision, provider), currentSchema(provider));
  const directory = join(prismaDirectory, 'migrations', provider);
  const file = join(directory, `${stamp}-${name}.sql`);
  mkdirSync(directory, { recursive: true });
  writeFileSync(file, `${sql.trim()}\n`);
  console.log(`Wrote ${file}`);
}
