import { LIMITS } from '@partbook/contracts';
import { expect } from 'vitest';
import { COMMAND_TYPES } from '../../src/core/commands';
import { COMMIT_FAULTS } from '../simulation/faults';
import { Simulation } from '../simulation/simulation';
import { temporaryDirectory } from '../support/cli';
import { databaseEnvironment, test } from '../support/exchange';

const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const ROUNDS = Number(process.env.SIMULATION_ROUNDS ?? 300);
const TIMEOUT_MS = 1000 * ROUNDS;

const EVENTS = [
  ...COMMIT_FAULTS,
  'read failed',
  'reload failed',
  'reply lost',
  'retry recognised',
  'restart',
  'approved',
  'member in debt',
  'member in arrears',
  'lots quoted',
  'all or nothing bought',
  'purchase shipped',
  'correction shared',
  'ask uncovered',
  'shipment uncovered',
  'pack broken',
  'stop traded',
  'stop rested',
  'restart in a cascade',
];

async function simulate(seed: number, rounds: number) {
  const { DATABASE_URL: url } = await databaseEnvironment();
  const simulation = new Simulation(seed, { dataDirectory: temporaryDirectory(), url });
  // Members here have few stops, so a step is made short enough to leave some of them for the next.
  const { stopsInAStep } = LIMITS;
  Object.assign(LIMITS, { stopsInAStep: 1 });
  try {
    await simulation.run(rounds);
  } catch (error) {
    const repeat = `npm run simulate -- ${seed} ${rounds} ${url ? 'postgresql' : 'sqlite'}`;
    console.error(`Failed in round ${simulation.round}. To repeat it: ${repeat}`);
    throw error;
  } finally {
    Object.assign(LIMITS, { stopsInAStep });
  }
  return { counts: simulation.counts, digest: simulation.digest.digest('hex').slice(0, 16) };
}

test(`every command agrees with the model under faults, seed ${SEED}`, { timeout: TIMEOUT_MS }, async () => {
  const { counts, digest } = await simulate(SEED, ROUNDS);
  const count = (name: string) => counts.get(name) ?? 0;
  const accepted = COMMAND_TYPES.reduce((total, type) => total + count(type), 0);
  const events = EVENTS.map((event) => `${event}: ${count(event)}`).join('; ');
  console.log(`Seed ${SEED}, ${ROUNDS} rounds, digest ${digest}. Commands accepted: ${accepted}; ${events}`);
  expect(
    [...COMMAND_TYPES, ...EVENTS].filter((name) => count(name) === 0),
    'Never reached',
  ).toEqual([]);
});

test('a seed always gives the same run, and another seed another', async () => {
  const { digest } = await simulate(SEED, 15);
  expect((await simulate(SEED, 15)).digest).toBe(digest);
  expect((await simulate(SEED + 1, 15)).digest).not.toBe(digest);
});
