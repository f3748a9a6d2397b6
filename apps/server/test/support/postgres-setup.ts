import type { TestProject } from 'vitest/node';
import { findPostgres, startPostgres } from './postgres-server';
import { reportMissing } from './programs';

declare module 'vitest' {
  interface ProvidedContext {
    /** A server's address; null if PostgreSQL is wanted but missing; undefined in the SQLite run. */
    postgresUrl?: string | null;
  }
}

export default async function setup(project: TestProject) {
  const binDirectory = findPostgres();
  if (!binDirectory) {
    reportMissing('The API suite on PostgreSQL', 'PostgreSQL', 'apt-get install postgresql');
    project.provide('postgresUrl', null);
    return undefined;
  }
  const postgres = await startPostgres(binDirectory);
  project.provide('postgresUrl', postgres.url);
  return () => postgres.stop();
}
