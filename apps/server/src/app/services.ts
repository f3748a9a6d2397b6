import { Sessions } from '../modules/accounts/sessions/sessions';
import { checkChainKeys } from '../modules/funding/deposits/deposit-addresses';
import { Catalogue } from '../modules/parts/catalogue/catalogue';
import { refreshSearchIndex } from '../modules/parts/catalogue/search/refresh';
import type { Services } from '../modules/services';
import { uploadsDirectory } from '../modules/site/uploads/uploads';
import { openEvmChains } from '../platform/chain/open-chains';
import { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import { openForServing } from '../platform/database/open';
import { Outbox } from '../platform/jobs/outbox';
import { createLogger } from '../platform/logger';
import { liveTransports } from '../platform/messaging/live-transports';
import { Messenger } from '../platform/messaging/messenger';
import { makePrivate } from '../platform/private-files';
import { openSecrets } from '../platform/secrets';
import { Settings } from '../platform/settings';
import { waitForService } from '../platform/wait-for-service';
import { simulatedChains } from '../sandbox/chain/simulated-chain';
import { followClock, restoreClock } from '../sandbox/clock';
import { fillOldGaps } from '../sandbox/demo/old-gaps';
import { inboxTransports } from '../sandbox/inbox';
import { startEngine, type Engine } from './engine';
import { connectRedis } from './sharing';
import type { Teardown } from './teardown';

/** Opens the database and starts the engine. This is where the two modes get their different parts. */
export async function startServices(
  config: Config,
  teardown: Teardown,
): Promise<{ services: Services; engine: Engine }> {
  const { dataDirectory, environment, mode } = config;
  const logger = createLogger(environment.PARTBOOK_LOG_LEVEL);
  const location = {
    dataDirectory,
    url: environment.DATABASE_URL,
    isShared: environment.REDIS_URL !== undefined,
  };
  const whenUp = <Connection>(connect: () => Promise<Connection>): Promise<Connection> =>
    waitForService(connect, environment.PARTBOOK_START_WAIT_SECONDS, logger);
  const database = await whenUp(() => openForServing(location, mode, logger));
  teardown.add(database.close);
  makePrivate([uploadsDirectory(dataDirectory)]);

  const settings = new Settings(database);
  const secrets = await openSecrets(config, database);
  const redis = await whenUp(() => connectRedis(config, secrets, logger));
  if (redis) teardown.add(redis.close);
  const clock = new Clock();
  if (mode === 'sandbox') await restoreClock(clock, settings, config.startTime);
  if (mode === 'sandbox' && redis) teardown.add(followClock(clock, settings, logger));
  const outbox = new Outbox(database, clock, logger);
  const transports = mode === 'sandbox' ? inboxTransports(database, clock) : liveTransports(environment);
  const chains = mode === 'sandbox' ? simulatedChains(database, settings) : await openEvmChains(environment);
  await checkChainKeys(database, chains);
  if (mode === 'sandbox' && config.demo) await fillOldGaps(database, clock.now(), config.seed);
  const engine = await startEngine({ database, redis, clock, logger, teardown });
  const catalogue = new Catalogue(database, engine.views);
  await refreshSearchIndex(catalogue, logger);

  const services: Services = {
    config,
    logger,
    clock,
    database,
    redis,
    settings,
    secrets,
    outbox,
    leaderTasks: engine.leaderTasks,
    messenger: new Messenger(transports, outbox, secrets),
    chains,
    commands: engine.commands,
    views: engine.views,
    sessions: new Sessions(database, clock),
    catalogue,
  };
  return { services, engine };
}
