import { FEED_PATH, languageOf } from '@partbook/contracts';
import { serveBinance } from '../binance/binance';
import { Feed } from '../feed/feed';
import { authenticateKey } from '../modules/accounts/api-keys/signed-requests';
import { withIdempotencyKeys } from '../modules/accounts/requests/idempotency';
import { watchChains } from '../modules/funding/chain/watch';
import { startIndexingActions } from '../modules/operations/action-log/index-actions';
import { watchBackups } from '../modules/operations/health/backups';
import { alertOnClockJumps } from '../modules/operations/health/clock-jumps';
import { startPurging } from '../modules/operations/retention/start-purging';
import { watchWants } from '../modules/parts/wants/watch';
import { servePartPages } from '../modules/parts/catalogue/pages/part-page';
import { serveSitemap } from '../modules/parts/catalogue/pages/sitemap';
import { watchForMidnight } from '../modules/parts/warehouse/background';
import type { Services } from '../modules/services';
import type { DemoHints } from '../modules/shared/demo-hints';
import { nameParts } from '../modules/shared/name-parts';
import { serveDocs } from '../modules/site/api-docs/serve-docs';
import { seedContent } from '../modules/site/content/seed';
import { serveLogoIcons } from '../modules/site/settings/icons';
import { serveManifest } from '../modules/site/settings/manifest';
import { pageFiller } from '../modules/site/settings/page-head';
import { siteRoutes } from '../modules/site/settings/routes';
import { SERVER_ADDRESS } from '../modules/site/settings/server-address';
import { SetupError } from '../platform/app-error';
import type { Config } from '../platform/config';
import { isFullDisk } from '../platform/database/outage';
import { limitRequests } from '../platform/http/rate-limit';
import { registerRoutes, type Authenticate } from '../platform/http/routes';
import { createServer } from '../platform/http/server';
import { serveSite } from '../platform/http/site';
import { serveSockets, type SocketRoute } from '../platform/http/sockets';
import { seedDemoContent } from '../sandbox/demo/content';
import { startSandbox } from '../sandbox/sandbox';
import type { Engine } from './engine';
import { close, listen } from './listen';
import { serveMonitoring } from './monitoring';
import { moduleRoutes } from './routes';
import { serveConsole } from './serve-console';
import { startServices } from './services';
import { startJobs } from './sharing';
import { Teardown } from './teardown';

export interface RunningExchange {
  url: string;
  demo: DemoHints | null;
  services: Services;
  engine: Engine;
  /** Answers the requests in hand, finishes the writer's batch, and closes the database. */
  stop: () => Promise<void>;
}

export async function runExchange(config: Config): Promise<RunningExchange> {
  const teardown = new Teardown();
  try {
    return await assemble(config, teardown);
  } catch (error) {
    await teardown.run();
    if (!isFullDisk(error)) throw error;
    throw new SetupError('The disk is full or cannot be written. Free some space and start again.', {
      cause: error,
    });
  }
}

async function assemble(config: Config, teardown: Teardown): Promise<RunningExchange> {
  const { services, engine } = await startServices(config, teardown);
  const { logger, clock, views, sessions } = services;
  teardown.add(await startJobs(services));
  teardown.add(() => services.leaderTasks.close());
  alertOnClockJumps(services);
  await watchChains(services);
  await services.leaderTasks.add(() => startPurging(services));
  await services.leaderTasks.add(() => startIndexingActions(services));
  await services.leaderTasks.add(() => watchBackups(services));
  await services.leaderTasks.add(() => watchForMidnight(services));
  await services.leaderTasks.add(() => watchWants(services));
  const authenticate: Authenticate = (token) => sessions.authenticate(token);

  const server = createServer(
    logger,
    config.environment.PARTBOOK_TRUSTED_PROXY,
    undefined,
    (message, language) => nameParts(services, message, language),
  );
  teardown.add(() => close(server));
  if (config.limits) await limitRequests(server, services.redis);
  const feed = new Feed(views, clock, authenticate, logger);
  sessions.onEnd((memberId) => feed.account.recheck(memberId));
  teardown.add(feed.start());

  const sandbox = config.mode === 'sandbox' ? await startSandbox(services, server, feed) : null;
  if (sandbox) teardown.add(sandbox.stop);
  const demo = sandbox?.demo ?? null;
  await seedContent(services);
  if (demo) await seedDemoContent(services);

  await serveSite(server, pageFiller(services));
  serveManifest(server, services);
  serveLogoIcons(server, services);
  await servePartPages(server, services);
  serveSitemap(server, services);
  await serveConsole(server, { services, demo });
  serveMonitoring(server, services, engine, feed);
  const routes = [...moduleRoutes(services), ...siteRoutes(services, demo), ...(sandbox?.routes ?? [])];
  registerRoutes(server, withIdempotencyKeys(services, routes), {
    session: authenticate,
    apiKey: (request, endpoint) => authenticateKey(services, request, endpoint),
  });
  serveDocs(server, routes);
  const binance = await serveBinance(server, services, feed);
  teardown.add(binance.stop);
  await serveSockets(server, [feedRoute(feed), ...binance.socketRoutes]);

  // Many listed parts take a second to load, which the first request should not have to wait for.
  await services.catalogue.current();
  const url = await listen(server, config);
  await services.settings.write(SERVER_ADDRESS, { url });
  await services.database.finishStartUp?.();
  return { url, demo, services, engine, stop: () => teardown.run() };
}

function feedRoute(feed: Feed): SocketRoute {
  return {
    url: FEED_PATH,
    accept: (socket, request) => feed.accept(socket, languageOf(request.headers['accept-language'])),
  };
}
