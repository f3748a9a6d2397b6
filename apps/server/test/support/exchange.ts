import { randomUUID } from 'node:crypto';
import { describe, expect, inject, onTestFinished, test as vitestTest } from 'vitest';
import { runAudit } from '../../src/modules/operations/audit/audit';
import { launch } from '../../src/testkit/launch';
import type { ExchangeOptions } from '../../src/testkit/public';
import { administer, MIGRATED_TEMPLATE } from './postgres-server';

type Options = ExchangeOptions & { mode?: 'sandbox' | 'live' };

const postgresUrl = inject('postgresUrl');

export const onPostgres = postgresUrl !== undefined;

/** `test` and `describe` for the API suite: they skip the PostgreSQL run where it is not installed. */
export const test = vitestTest.skipIf(postgresUrl === null);
export const suite = describe.skipIf(postgresUrl === null);

/** For a slow test that a second database would tell nothing new. */
export const sqliteTest = vitestTest.skipIf(onPostgres);

/** The environment that selects a new, empty database of this run's kind. */
export async function databaseEnvironment(template = 'template1'): Promise<{ DATABASE_URL?: string }> {
  if (!postgresUrl) return {};
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(postgresUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return { DATABASE_URL: `${postgresUrl}/${name}` };
}

/** An exchange that several tests share. `finish` audits it and stops it. */
export async function sharedExchange({ mode, ...options }: Options = {}) {
  const env = { ...(await databaseEnvironment(MIGRATED_TEMPLATE)), ...options.env };
  const { exchange, running } = await launch({ ...options, env }, mode);
  async function finish({ audit = true } = {}) {
    try {
      if (audit) expect(await runAudit(running().services.database)).toEqual({ ok: true, problems: [] });
    } finally {
      await exchange.stop();
    }
  }
  return { ...exchange, env, running, finish };
}

export type Exchange = Awaited<ReturnType<typeof sharedExchange>>;

/** An exchange for the test in hand, audited and stopped when the test ends. */
export async function openExchange({ audit = true, ...options }: Options & { audit?: boolean } = {}) {
  const exchange = await sharedExchange(options);
  onTestFinished(() => exchange.finish({ audit }));
  return exchange;
}

/** Expects a call of the typed client to be refused with this name, and returns the refusal. */
export async function expectRefusal(call: Promise<unknown>, error: string) {
  await expect(call).rejects.toMatchObject({ error });
  return call.then(
    () => expect.unreachable(),
    (refusal: { message: string; code: number; fields: Record<string, string> }) => refusal,
  );
}
