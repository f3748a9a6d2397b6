// Usage: npm run simulate -- [SEED] [ROUNDS] [sqlite|postgresql]. Without a seed it picks one, and prints it.
import { randomInt } from 'node:crypto';
import { installIfNeeded, runTool, turbo } from './workspace.mjs';

const [seed = String(randomInt(1, 2 ** 31)), rounds = '3000', database = 'sqlite'] = process.argv.slice(2);
if (![seed, rounds].every((text) => /^[1-9]\d*$/.test(text))) {
  console.error('The seed and the number of rounds are positive whole numbers.');
  process.exit(1);
}

installIfNeeded();
turbo('generate');
console.log(`Seed ${seed}, ${rounds} rounds, on ${database}`);
Object.assign(process.env, { SIMULATION_SEED: seed, SIMULATION_ROUNDS: rounds });
runTool('vitest', ['run', '--project', database, 'api/simulation']);
