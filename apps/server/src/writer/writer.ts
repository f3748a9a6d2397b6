import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIMITS } from '@partbook/contracts';
import type { Command } from '../core/commands';
import { refuse } from '../core/outcome';
import { marketsWithStopsToRun } from '../core/trading/run-stops';
import type { Bus } from '../platform/bus';
import type { Clock } from '../platform/clock';
import type { Database } from '../platform/database/database';
import type { Logger } from '../platform/logger';
import { applyBatch, CommandCrash, type Answer, type IdempotencyKey, type Submission } from './apply-batch';
import type { WriterEvent } from './events';
import { takeOver, type Memory } from './load-state';
import { prefetch } from './prefetch';
import { DeposedError, type Store } from './store/store';

const BATCH_COMMANDS = 500;

/** When this many commands of a batch fail on their own, the fault is not theirs. Each failure costs a reload. */
const LONE_FAILURES = 3;

/** A socket's order takes up to this many turns of the event loop to get here from its connection. */
const QUIET_TURNS = 3;

const UNAVAILABLE = refuse('UNAVAILABLE');

export interface WriterDependencies {
  database: Database;
  store: Store;
  clock: Clock;
  events: Bus<WriterEvent>;
  logger: Logger;
  /** This process's name on the lease, when several share the database. */
  leaseHolder?: string;
}

interface Waiting extends Submission {
  answer: (answer: Answer) => void;
}

type Attempt = { result: 'answered' } | { result: 'rolled back'; error: unknown } | { result: 'unknown' };

/** The one place where money moves. Commands wait, are applied in batches, and are answered after the commit. */
export class Writer {
  private readonly queue: Waiting[] = [];
  private memory: Memory | null = null;
  private draining: Promise<void> | null = null;
  private isOpen = false;

  constructor(private readonly dependencies: WriterDependencies) {}

  get isReady(): boolean {
    return this.memory !== null && this.isOpen;
  }

  get queueDepth(): number {
    return this.queue.length;
  }

  /** Empty in a process that does not have the writer. */
  get marketsWithStopsToRun(): string[] {
    return this.memory && this.isOpen ? marketsWithStopsToRun(this.memory.state) : [];
  }

  async start(): Promise<void> {
    await this.load();
    this.isOpen = true;
  }

  /** Never rejects. `UNAVAILABLE` means that the command may or may not have been carried out. */
  submit(command: Command, idempotencyKey?: IdempotencyKey): Promise<Answer> {
    if (!this.isOpen || this.queue.length >= LIMITS.queuedCommands) return Promise.resolve(UNAVAILABLE);
    return new Promise((answer) => {
      this.queue.push({ command, idempotencyKey, time: this.dependencies.clock.now(), answer });
      this.draining ??= this.drain();
    });
  }

  /** Loads again if an earlier failure left the writer with no memory. */
  async recover(): Promise<void> {
    if (this.memory || !this.isOpen) return;
    await (this.draining ??= this.drain());
  }

  /** Refuses new commands, and finishes those that are waiting. */
  async stop(): Promise<void> {
    this.isOpen = false;
    await this.draining;
    this.memory = null;
  }

  private async drain(): Promise<void> {
    do {
      await this.gather();
      if (!this.memory) await this.reload();
      await this.process(this.queue.splice(0, BATCH_COMMANDS));
    } while (this.queue.length > 0);
    this.draining = null;
  }

  /** Waits for as long as commands keep arriving, so that they share one commit. It never waits for a timer. */
  private async gather(): Promise<void> {
    let quietTurns = 0;
    do {
      const waiting = this.queue.length;
      await nextTurn();
      quietTurns = this.queue.length > waiting ? 0 : quietTurns + 1;
    } while (quietTurns < QUIET_TURNS && this.queue.length < BATCH_COMMANDS);
  }

  private async process(waiting: Waiting[], crashes: number = 0): Promise<void> {
    const attempt = await this.attempt(waiting);
    if (attempt.result === 'rolled back' && attempt.error instanceof CommandCrash) {
      const [culprit] = waiting.splice(attempt.error.index, 1);
      culprit?.answer(UNAVAILABLE);
      if (crashes + 1 < LONE_FAILURES) return this.process(waiting, crashes + 1);
    } else if (attempt.result === 'rolled back' && waiting.length > 1) {
      await this.trySingly(waiting);
    }
    // A promise keeps its first answer, so this reaches only the commands that have none.
    if (attempt.result !== 'answered') for (const command of waiting) command.answer(UNAVAILABLE);
  }

  private async trySingly(waiting: Waiting[]): Promise<void> {
    let failuresInARow = 0;
    for (const command of waiting) {
      const { result } = await this.attempt([command]);
      failuresInARow = result === 'answered' ? 0 : failuresInARow + 1;
      if (failuresInARow >= LONE_FAILURES) return;
    }
  }

  private async attempt(waiting: Waiting[]): Promise<Attempt> {
    if (!this.memory) return { result: 'unknown' };
    const { commitNumber } = this.memory;
    try {
      await this.commit(this.memory, waiting);
      return { result: 'answered' };
    } catch (error) {
      this.dependencies.logger.error({ err: error }, 'A batch failed, so the writer loads its state again');
      // Reloading fences off the failed commit. If the number has not moved by then, it never will.
      const reloaded = await this.reload();
      return reloaded?.commitNumber === commitNumber
        ? { result: 'rolled back', error }
        : { result: 'unknown' };
    }
  }

  private async commit(memory: Memory, waiting: Waiting[]): Promise<void> {
    const { database, store, events, leaseHolder } = this.dependencies;
    const usedKeys = await prefetch(store, database.priority, memory, waiting);
    const { answers, batch } = applyBatch(memory, waiting, usedKeys);
    if (batch) {
      await store.commit(batch);
      memory.commitNumber = batch.commitNumber;
      memory.time = batch.time;
      events.publish({ type: 'committed', commit: batch });
    } else if (leaseHolder && (await store.readEpoch()) !== memory.epoch) {
      // With no commit to fence it off, a deposed writer would answer from memory that is out of date.
      throw new DeposedError();
    }
    this.queue.unshift(...waiting.slice(answers.length));
    for (const [index, answer] of answers.entries()) waiting[index]?.answer(answer);
  }

  private async load(): Promise<void> {
    const { database, events, leaseHolder } = this.dependencies;
    this.memory = null;
    this.memory = await takeOver(database, leaseHolder);
    events.publish({ type: 'reached', commitNumber: this.memory.commitNumber });
  }

  private async reload(): Promise<Memory | null> {
    try {
      await this.load();
    } catch (error) {
      this.dependencies.logger.error({ err: error }, 'The writer cannot load its state');
    }
    return this.memory;
  }
}
