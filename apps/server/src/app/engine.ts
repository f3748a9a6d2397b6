import { randomUUID } from 'node:crypto';
import { Views } from '../feed/views/views';
import { Bus } from '../platform/bus';
import type { Clock } from '../platform/clock';
import type { Database } from '../platform/database/database';
import { Duties } from '../platform/duties';
import type { Logger } from '../platform/logger';
import { Metrics } from '../platform/metrics';
import type { SharedRedis } from '../platform/redis';
import { repeat } from '../platform/repeat';
import type { Answer } from '../writer/apply-batch';
import { standForElection } from '../writer/cluster/election';
import { Lease } from '../writer/cluster/lease';
import { Link } from '../writer/cluster/link';
import { CommandSender, type Submit } from '../writer/command-sender';
import type { WriterEvent } from '../writer/events';
import { openStore } from '../writer/store/open-store';
import type { Store } from '../writer/store/store';
import { Writer } from '../writer/writer';
import type { Teardown } from './teardown';

const WATCH_MS = 1000;

export interface Surroundings {
  database: Database;
  /** Present when several processes serve one exchange. */
  redis: SharedRedis | null;
  clock: Clock;
  logger: Logger;
  teardown: Teardown;
}

/** The way from this process to the writer, wherever that runs. */
interface Seat {
  writer: Writer;
  submit: Submit;
  isReady: () => boolean;
}

interface Parts {
  store: Store;
  events: Bus<WriterEvent>;
  duties: Duties;
}

export interface Engine extends Parts, Omit<Seat, 'submit'> {
  commands: CommandSender;
  views: Views;
  metrics: Metrics;
}

/** The writer, and the market views that follow its commits. */
export async function startEngine(surroundings: Surroundings): Promise<Engine> {
  const { database, redis, clock, logger, teardown } = surroundings;
  const metrics = new Metrics();
  const parts: Parts = {
    store: timed(openStore(database.driver), metrics),
    events: new Bus(logger),
    duties: new Duties(),
  };
  const views = new Views(database, clock, logger);
  parts.events.subscribe((event) => views.follow(event));
  teardown.add(() => views.settled());

  const { writer, submit, isReady } = await (redis
    ? joinCluster(surroundings, redis, parts)
    : runAlone(surroundings, parts));
  await views.reload();
  teardown.add(
    repeat('Watching the writer and the views', WATCH_MS, logger, async () => {
      await writer.recover();
      await views.checkForGap();
    }),
  );

  const commands = new CommandSender(async (command, retry) => {
    const answer = await submit(command, retry);
    metrics.countCommand(command.type, resultOf(answer));
    // Views that are reloading do not show this commit yet, and its caller is about to read them.
    if (views.isLoading) await views.settled();
    return answer;
  });
  return { ...parts, writer, isReady, commands, views, metrics };
}

function resultOf(answer: Answer): string {
  if (answer.ok === 'repeat') return 'REPEATED';
  return answer.ok ? 'ACCEPTED' : answer.error;
}

function timed(store: Store, metrics: Metrics): Store {
  return {
    ...store,
    commit: (batch) => {
      const start = performance.now();
      return store
        .commit(batch)
        .finally(() => metrics.commitSeconds.observe((performance.now() - start) / 1000));
    },
  };
}

async function runAlone(
  { database, clock, logger, teardown }: Surroundings,
  { store, events, duties }: Parts,
): Promise<Seat> {
  const writer = new Writer({ database, store, clock, events, logger });
  teardown.add(() => writer.stop());
  await writer.start();
  await duties.begin();
  return { writer, submit: (command, retry) => writer.submit(command, retry), isReady: () => writer.isReady };
}

async function joinCluster(
  surroundings: Surroundings,
  redis: SharedRedis,
  { store, events, duties }: Parts,
): Promise<Seat> {
  const { database, clock, logger, teardown } = surroundings;
  if (database.driver.provider !== 'postgresql') throw new Error('Several processes need PostgreSQL');
  const processId = randomUUID();
  const lease = new Lease(database.driver.writerPool, processId);
  const ownEvents = new Bus<WriterEvent>(logger);
  const writer = new Writer({ database, store, clock, events: ownEvents, logger, leaseHolder: processId });
  const submitHere: Submit = (command, retry) => writer.submit(command, retry);
  const link = new Link(redis, { processId, submit: submitHere, events }, logger);
  ownEvents.subscribe((event) => events.publish(event));
  ownEvents.subscribe((event) => link.broadcast(event));

  await link.listen();
  teardown.add(await standForElection(lease, writer, duties, logger));
  return {
    writer,
    submit: (command, retry) =>
      lease.isMine ? submitHere(command, retry) : link.forward(lease.holder, command, retry),
    isReady: () => (lease.isMine ? writer.isReady : lease.holder !== null && redis.client.status === 'ready'),
  };
}
