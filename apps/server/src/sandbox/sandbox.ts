import type { FastifyInstance } from 'fastify';
import { partSymbol } from '../core/warehouse/lots';
import type { Feed } from '../feed/feed';
import type { Services } from '../modules/services';
import type { DemoHints } from '../modules/shared/demo-hints';
import type { Route } from '../platform/http/routes';
import type { Stop } from '../platform/repeat';
import { sandboxClaimRoutes } from './claims';
import { allowLocalOrigins } from './cross-origin';
import { botsTask } from './demo/bots';
import { catchingUp } from './demo/catch-up';
import { DEMO_SIGN_IN, DEMO_UNIT } from './demo/listings';
import { seedDemo } from './demo/seed';
import { startSandboxFunding } from './funding';
import { sandboxInvoiceRoutes } from './invoices';
import { checkSandboxOptions, listCurrency } from './listings';
import { Makers } from './market/makers';
import { sandboxMarketRoutes } from './market/routes';
import { DEMO_OPERATOR, sandboxOperatorRoutes, seedDemoOperator } from './operators';
import { sandboxRoutes } from './routes';
import { controlTraffic } from './traffic/traffic';
import { sandboxVerificationRoutes } from './verification';
import { sandboxWarehouseRoutes } from './warehouse';

const CONTROLS = [
  sandboxRoutes,
  sandboxOperatorRoutes,
  sandboxVerificationRoutes,
  sandboxClaimRoutes,
  sandboxInvoiceRoutes,
  sandboxWarehouseRoutes,
];

export interface Sandbox {
  routes: Route[];
  demo: DemoHints | null;
  stop: Stop;
}

/** Everything that a sandbox has and a live exchange lacks. */
export async function startSandbox(
  services: Services,
  server: FastifyInstance,
  feed: Feed,
): Promise<Sandbox> {
  const currency = checkSandboxOptions(services);
  await allowLocalOrigins(server);
  const makers = new Makers(services);
  const controls = [
    ...sandboxMarketRoutes(services, makers),
    ...CONTROLS.flatMap((routesOf) => routesOf(services)),
    ...(await startSandboxFunding(services, currency ?? services.views.currency)),
  ];
  const routes = controls.map((route) => withDueJobs(route, services));
  routes.push(...controlTraffic(server, feed));
  const bots = services.config.demo ? await seedDemo(services, currency) : null;
  if (currency && !services.views.findAsset(currency)) await listCurrency(services, { unit: currency });
  await makers.wake();
  // The bots and the miner are leader tasks, and stop before the sockets and the server do.
  const stop: Stop = async () => {
    await makers.close();
    await services.leaderTasks.close();
  };
  if (!bots) return { routes, demo: null, stop };

  await seedDemoOperator(services);
  makers.botIds = Object.values(bots);
  const msSinceLastVisit = watchVisits(server, feed, catchingUp(services, makers));
  await services.leaderTasks.add(botsTask(services, bots, makers, msSinceLastVisit));
  return {
    routes,
    demo: { signIn: DEMO_SIGN_IN, operator: DEMO_OPERATOR, symbol: partSymbol(services.views, DEMO_UNIT) },
    stop,
  };
}

/** A control has taken full effect when it answers, so that a test never has to wait or poll. */
function withDueJobs({ endpoint, handler }: Route, { outbox }: Services): Route {
  return {
    endpoint,
    async handler(input, call) {
      const data = await handler(input, call);
      await outbox.runDue();
      return data;
    },
  };
}

/** Returns a reading of the milliseconds since the last visitor. A health check is no visitor. */
function watchVisits(server: FastifyInstance, feed: Feed, beforeVisit: () => Promise<void>): () => number {
  let lastVisit = Date.now();
  server.addHook('onRequest', async (request) => {
    if (request.url === '/healthz' || request.url === '/readyz') return;
    lastVisit = Date.now();
    await beforeVisit();
  });
  return () => {
    if (feed.sockets.count > 0) lastVisit = Date.now();
    return Date.now() - lastVisit;
  };
}
