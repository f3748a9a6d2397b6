import type { Services } from '../modules/services';
import { Sessions } from '../modules/sessions/sessions';
import { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import { openForServing } from '../platform/database/open';
import { Duties } from '../platform/duties';
import { Outbox } from '../platform/jobs/outbox';
import { createLogger } from '../platform/logger';
import { liveCouriers } from '../platform/messaging/live-couriers';
import { Messenger } from '../platform/messaging/messenger';
import { openSecrets } from '../platform/secrets';
import { Settings } from '../platform/settings';
import { restoreClock } from '../sandbox/clock';
import { inboxCouriers } from '../sandbox/inbox';
import { startEngine, type Engine } from './engine';
import type { Teardown } from './teardown';

/** Opens the database and starts the engine. This is where the two modes get their different parts. */
export async function startServices(
  config: Config,
  teardown: Teardown,
): Promise<{ services: Services; engine: Engine }> {
  const { dataDirectory, environment, mode } = config;
  const logger = createLogger(environment.PARTBOOK_LOG_LEVEL);
  const database = await openForServing({ dataDirectory, url: environment.DATABASE_URL }, mode, logger);
  teardown.add(database.close);

  const settings = new Settings(database);
  const secrets = await openSecrets(config, database);
  const clock = new Clock();
  if (mode === 'sandbox') await restoreClock(clock, settings, config.startTime);
  const outbox = new Outbox(database, clock, logger);
  const couriers = mode === 'sandbox' ? inboxCouriers(database, clock) : liveCouriers(environment);
  const engine = await startEngine(database, clock, logger, teardown);

  const duties = new Duties();
  await duties.begin();

  const services: Services = {
    config,
    logger,
    clock,
    database,
    settings,
    secrets,
    outbox,
    duties,
    messenger: new Messenger(couriers, outbox, secrets),
    commands: engine.commands,
    views: engine.views,
    sessions: new Sessions(database, clock),
  };
  return { services, engine };
}
