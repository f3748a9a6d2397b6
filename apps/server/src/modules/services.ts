import type { Views } from '../feed/views/views';
import type { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import type { Database } from '../platform/database/database';
import type { Logger } from '../platform/logger';
import type { CommandSender } from '../writer/command-sender';
import type { Sessions } from './sessions/sessions';

/** What every module works with. Modules read the database and the views, and move money only by command. */
export interface Services {
  config: Config;
  logger: Logger;
  clock: Clock;
  database: Database;
  commands: CommandSender;
  views: Views;
  sessions: Sessions;
}
