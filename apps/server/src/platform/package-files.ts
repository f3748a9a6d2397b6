import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The same folder whether this code runs from source, from the bundle, or from an installed package. */
function findPackageRoot(): string {
  let directory = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(directory, 'prisma', 'migrations'))) {
    const parent = dirname(directory);
    if (parent === directory) throw new Error('The package is incomplete: prisma/migrations is missing');
    directory = parent;
  }
  return directory;
}

export const packageRoot = findPackageRoot();
export const migrationsDirectory = join(packageRoot, 'prisma', 'migrations');
export const siteDirectory = join(packageRoot, 'apps', 'web', 'dist');
