import { Views } from '../feed/views/views';
import { Bus } from '../platform/bus';
import type { Clock } from '../platform/clock';
import type { Database } from '../platform/database/database';
import type { Logger } from '../platform/logger';
import { repeat } from '../platform/repeat';
import { CommandSender } from '../writer/command-sender';
import type { WriterEvent } from '../writer/events';
import { openStore } from '../writer/store/open-store';
import type { Store } from '../writer/store/store';
import { Writer } from '../writer/writer';
import type { Teardown } from './teardown';

const WATCH_MS = 1000;

export interface Engine {
  store: Store;
  events: Bus<WriterEvent>;
  writer: Writer;
  commands: CommandSender;
  views: Views;
}

/** The writer, and the market views that follow its commits. */
export async function startEngine(
  database: Database,
  clock: Clock,
  logger: Logger,
  teardown: Teardown,
): Promise<Engine> {
  const store = openStore(database.driver);
  const events = new Bus<WriterEvent>(logger);
  const views = new Views(database, clock, logger);
  const writer = new Writer({ database, store, clock, events, logger });
  events.subscribe((event) => views.follow(event));
  teardown.add(async () => {
    await writer.stop();
    await views.settled();
  });

  await writer.start();
  await views.reload();
  teardown.add(
    repeat('Watching the writer and the views', WATCH_MS, logger, async () => {
      await writer.recover();
      await views.checkForGap();
    }),
  );
  const commands = new CommandSender(async (command, retry) => {
    const answer = await writer.submit(command, retry);
    // Views that are reloading do not show this commit yet, and its caller is about to read them.
    await views.settled();
    return answer;
  });
  return { store, events, writer, commands, views };
}
