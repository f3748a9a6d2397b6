import type { Job, Prisma } from '@partbook/prisma/sqlite';
import type { Clock } from '../clock';
import type { Database, Queries } from '../database/database';
import { Lock } from '../lock';
import type { Logger } from '../logger';
import { repeat, type Stop } from '../repeat';
import { RetryLater, type JobHandler } from './job';
import { sharedQuery } from './shared-query';

const POLL_MS = 500;
const FIRST_RETRY_MS = 5000;

/** With waits that double, the last attempt comes about 40 minutes after the first. */
const ATTEMPTS = 10;

/** Each type has its own slots, so that a mail server that hangs holds up no payout. */
export const RUNNING_OF_A_TYPE = 8;

export interface NewJob {
  type: string;
  /** One type and cause make one job, however often they are added. */
  cause: string;
  payload: object;
  /** By default, now. */
  dueTime?: number;
}

/** Jobs are rows, written with their cause and run at least once. */
export class Outbox {
  private handlers = new Map<string, JobHandler>();
  private readonly running = new Map<string, { type: string; recorded: Promise<boolean> }>();
  private isPolling = false;
  private readonly claiming = new Lock();

  private readonly readWithOthers = sharedQuery((ids) =>
    this.database.prisma.job.findMany({ where: { id: { in: ids } } }),
  );

  /** Two processes can run one job at once. A success always stands. */
  private readonly recordSuccess = sharedQuery((ids) =>
    this.database.prisma.job.updateMany({
      where: { id: { in: ids } },
      data: { status: 'DONE', payload: '{}', dueTime: this.clock.now(), lastError: null },
    }),
  );

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Pass the transaction that stores the job's cause, so that both are stored or neither. */
  async add(
    { type, cause, payload, dueTime = this.clock.now() }: NewJob,
    queries: Queries = this.database.prisma,
  ): Promise<void> {
    await queries.$executeRaw`
      INSERT INTO "Job" ("id", "type", "payload", "status", "attempts", "dueTime")
      VALUES (${`${type}:${cause}`}, ${type}, ${JSON.stringify(payload)}, 'PENDING', 0, ${BigInt(dueTime)})
      ON CONFLICT DO NOTHING`;
  }

  /** Gives a failed job a fresh set of attempts. False if it has not failed. */
  async retry(id: string): Promise<boolean> {
    const data = { status: 'PENDING', attempts: 0, dueTime: this.clock.now() } as const;
    const { count } = await this.database.prisma.job.updateMany({ where: { id, status: 'FAILED' }, data });
    return count > 0;
  }

  /** Without polling, jobs run only when `runIfDue` or `runDue` is called. */
  start(handlers: JobHandler[], { poll } = { poll: true }): Stop {
    this.isPolling = poll;
    this.handlers = new Map(handlers.map((handler) => [handler.type, handler]));
    const stopPolling = poll ? repeat('Polling for jobs', POLL_MS, this.logger, () => this.poll()) : null;
    return async () => {
      await stopPolling?.();
      await this.claiming.run(() => this.handlers.clear());
      await this.results();
    };
  }

  /** Returns when no job is due or running, including those that other jobs cause. Never call it from a job. */
  async runDue(): Promise<void> {
    while (await this.isAnyDue()) {
      await this.fillSlots(this.types);
      // A job whose result could not be stored is still due, and would keep this loop going.
      if ((await this.results()).includes(false)) return;
    }
  }

  get types(): string[] {
    return [...this.handlers.keys()];
  }

  /** A job counts as due until its result is stored, so also while it runs. */
  async isAnyDue(): Promise<boolean> {
    const where = { ...this.due(), type: { in: this.types } };
    return (await this.database.prisma.job.findFirst({ where, select: { id: true } })) !== null;
  }

  /** The oldest due jobs of a type. They are the head of an index, so a backlog costs nothing more. */
  async dueIds(type: string, limit: number): Promise<string[]> {
    const oldest = await this.database.prisma.job.findMany({
      where: { ...this.due(), type },
      orderBy: { dueTime: 'asc' },
      select: { id: true },
      take: limit,
    });
    return oldest.map(({ id }) => id);
  }

  /** Joins a run that this process has already begun. Resolves to whether nothing is left to store. */
  async runIfDue(type: string, id: string): Promise<boolean> {
    const handler = this.handlers.get(type);
    if (!handler) return true;
    const job = this.running.get(id) ?? { type, recorded: this.run(handler, id) };
    this.running.set(id, job);
    return job.recorded;
  }

  private due(): Prisma.JobWhereInput {
    return { status: 'PENDING', dueTime: { lte: this.clock.now() } };
  }

  private results(): Promise<boolean[]> {
    return Promise.all(Array.from(this.running.values(), (job) => job.recorded));
  }

  private async poll(): Promise<void> {
    if (await this.isAnyDue()) await this.fillSlots(this.types);
  }

  /** Waits for jobs to start, and not for them to finish. */
  private fillSlots(types: string[]): Promise<void> {
    return this.claiming.run(async () => {
      for (const type of types) {
        if (!this.hasSlot(type)) continue;
        for (const id of await this.dueIds(type, RUNNING_OF_A_TYPE)) {
          if (this.hasSlot(type)) void this.runIfDue(type, id);
        }
      }
    });
  }

  private hasSlot(type: string): boolean {
    const runningOfType = [...this.running.values()].filter((job) => job.type === type);
    return this.handlers.has(type) && runningOfType.length < RUNNING_OF_A_TYPE;
  }

  private async run(handler: JobHandler, id: string): Promise<boolean> {
    try {
      // Read anew, because the job may have finished since its id was listed.
      const job = (await this.readWithOthers(id)).find((row) => row.id === id);
      const isDue = job?.status === 'PENDING' && job.dueTime <= this.clock.now();
      if (isDue) await this.attempt(handler, job);
      // Its slot is free, so a backlog need not wait for the next poll.
      if (this.isPolling) setImmediate(() => void this.fillSlots([handler.type]).catch(() => undefined));
      return true;
    } catch (error) {
      this.logger.error({ err: error, job: id }, 'A job could not be read, or its result stored');
      return false;
    } finally {
      this.running.delete(id);
    }
  }

  private async attempt(handler: JobHandler, job: Job): Promise<void> {
    try {
      await handler.run(JSON.parse(job.payload), job.id);
    } catch (error) {
      // A failure counts only if no other run has ended meanwhile.
      const where = { id: job.id, status: 'PENDING', attempts: job.attempts } as const;
      await this.database.prisma.job.updateMany({ where, data: this.afterFailure(job, error) });
      return;
    }
    await this.recordSuccess(job.id);
  }

  private afterFailure(job: Job, error: unknown): Prisma.JobUpdateManyMutationInput {
    const lastError = (error instanceof Error ? error.message : String(error))
      .replaceAll('\0', '')
      .slice(0, 500);
    if (error instanceof RetryLater) return { dueTime: this.clock.now() + error.waitMs, lastError };
    this.logger.warn({ job: job.id, reason: lastError }, 'A job failed');
    const attempts = job.attempts + 1;
    const dueTime = this.clock.now() + FIRST_RETRY_MS * 2 ** job.attempts;
    return { status: attempts < ATTEMPTS ? 'PENDING' : 'FAILED', attempts, dueTime, lastError };
  }
}
