// Usage: npm run bench [NAME...]. Each benchmark is bounded, uses only loopback, and exits 1 if it misses a target.
import { cpus } from 'node:os';
import { benchBook } from './book';
import { benchCatalogue, benchCatalogueOnPostgres } from './catalogue';
import { benchHistory } from './history';
import { benchIdleDemo } from './idle-demo';
import { benchJobs } from './jobs';
import { benchMidnight } from './midnight';
import { benchOffers } from './offers';
import { benchOpenOrders } from './open-orders';
import { benchOrders } from './orders';
import { benchOverload } from './overload';
import { benchParts } from './parts';
import { benchQuote } from './quote';
import { benchSelling } from './selling';
import { benchSocketOrders } from './socket-orders';
import { benchSockets } from './sockets';
import { benchStalls } from './stalls';
import { benchStops } from './stops';
import { benchTestkit } from './testkit';

const BENCHMARKS: Record<string, () => Promise<void> | void> = {
  orders: benchOrders,
  'socket-orders': benchSocketOrders,
  book: benchBook,
  history: benchHistory,
  'open-orders': benchOpenOrders,
  parts: benchParts,
  catalogue: benchCatalogue,
  'catalogue-postgresql': benchCatalogueOnPostgres,
  quote: benchQuote,
  offers: benchOffers,
  selling: benchSelling,
  sockets: benchSockets,
  stalls: benchStalls,
  stops: benchStops,
  midnight: benchMidnight,
  overload: benchOverload,
  jobs: benchJobs,
  'idle-demo': benchIdleDemo,
  testkit: benchTestkit,
};

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}`);
  console.log(`\n${name}`);
  await benchmark();
}
