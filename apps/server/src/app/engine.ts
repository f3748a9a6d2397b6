import { randomUUID } from 'node:crypto';
import type { CommandType } from '../core/commands';
import { Bus } from '../platform/bus';
import type { Clock } from '../platform/clock';
import type { Database } from '../platform/database/database';
import { LeaderTasks } from '../platform/leader-tasks';
import type { Logger } from '../platform/logger';
import { Metrics } from '../platform/metrics';
import type { SharedRedis } from '../platform/redis';
import { repeat } from '../platform/repeat';
import { Views } from '../views/views';
import type { Answer } from '../writer/apply-batch';
import { runLeaderElection } from '../writer/cluster/election';
import { Lease } from '../writer/cluster/lease';
import { Link } from '../writer/cluster/link';
import { CommandSender, type Submit } from '../writer/command-sender';
import type { WriterEvent } from '../writer/events';
import { StopRunner } from '../writer/stop-runner';
import { openStore } from '../writer/store/open-store';
import type { Store } from '../writer/store/store';
import { Writer } from '../writer/writer';
import type { Teardown } from './teardown';

const WATCH_MS = 1000;

/** Dashboards know these commands by the labels that they were released under. */
const METRIC_LABELS: Partial<Record<CommandType, string>> = {
  changeAccountStatus: 'changeStanding',
  storeTransaction: 'storeDispatch',
  settleTransaction: 'settleDispatch',
  abandonTransaction: 'abandonDispatch',
  billStorage: 'keepCalendar',
};

export interface EngineDependencies {
  database: Database;
  /** Present when several processes serve one exchange. */
  redis: SharedRedis | null;
  clock: Clock;
  logger: Logger;
  teardown: Teardown;
}

/** The way from this process to the writer, wherever that runs. */
interface WriterAccess {
  writer: Writer;
  submit: Submit;
  isReady: () => boolean;
}

interface Components {
  store: Store;
  events: Bus<WriterEvent>;
  leaderTasks: LeaderTasks;
}

export interface Engine extends Components, Omit<WriterAccess, 'submit'> {
  commands: CommandSender;
  views: Views;
  metrics: Metrics;
}

/** The writer, and the market views that follow its commits. */
export async function startEngine(dependencies: EngineDependencies): Promise<Engine> {
  const { database, redis, clock, logger, teardown } = dependencies;
  const metrics = new Metrics();
  const components: Components = {
    store: timed(openStore(database.driver), metrics),
    events: new Bus(logger),
    leaderTasks: new LeaderTasks(),
  };
  const views = new Views(database, clock, logger);
  components.events.subscribe((event) => views.follow(event));
  teardown.add(() => views.settled());

  const { writer, submit, isReady } = await (redis
    ? joinCluster(dependencies, redis, components)
    : runAlone(dependencies, components));
  await views.reload();
  const stopRunner = new StopRunner(writer);
  components.events.subscribe((event) => {
    if (event.type === 'committed') stopRunner.wake();
  });
  stopRunner.wake();
  teardown.add(
    repeat('Watching the writer and the views', WATCH_MS, logger, async () => {
      await writer.recover();
      stopRunner.wake();
      await views.checkForGap();
    }),
  );

  const commands = new CommandSender(async (command, idempotencyKey) => {
    const answer = await submit(command, idempotencyKey);
    metrics.countCommand(METRIC_LABELS[command.type] ?? command.type, resultOf(answer));
    // Views that are reloading do not show this commit yet, and its caller is about to read them.
    if (views.isLoading) await views.settled();
    return answer;
  });
  return { ...components, writer, isReady, commands, views, metrics };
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
  { database, clock, logger, teardown }: EngineDependencies,
  { store, events, leaderTasks }: Components,
): Promise<WriterAccess> {
  const writer = new Writer({ database, store, clock, events, logger });
  teardown.add(() => writer.stop());
  await writer.start();
  await leaderTasks.begin();
  return {
    writer,
    submit: (command, idempotencyKey) => writer.submit(command, idempotencyKey),
    isReady: () => writer.isReady,
  };
}

async function joinCluster(
  dependencies: EngineDependencies,
  redis: SharedRedis,
  { store, events, leaderTasks }: Components,
): Promise<WriterAccess> {
  const { database, clock, logger, teardown } = dependencies;
  if (database.driver.provider !== 'postgresql') throw new Error('Several processes need PostgreSQL');
  const processId = randomUUID();
  const lease = new Lease(database.driver.writerPool, processId);
  const ownEvents = new Bus<WriterEvent>(logger);
  const writer = new Writer({ database, store, clock, events: ownEvents, logger, leaseHolder: processId });
  const submitHere: Submit = (command, idempotencyKey) => writer.submit(command, idempotencyKey);
  const link = new Link(redis, { processId, submit: submitHere, events }, logger);
  ownEvents.subscribe((event) => events.publish(event));
  ownEvents.subscribe((event) => link.broadcast(event));

  await link.listen();
  teardown.add(await runLeaderElection(lease, writer, leaderTasks, logger));
  return {
    writer,
    submit: (command, idempotencyKey) =>
      lease.isMine
        ? submitHere(command, idempotencyKey)
        : link.forward(lease.holder, command, idempotencyKey),
    isReady: () => (lease.isMine ? writer.isReady : lease.holder !== null && redis.client.status === 'ready'),
  };
}
