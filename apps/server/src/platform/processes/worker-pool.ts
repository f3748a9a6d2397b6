import type { Serializable } from 'node:child_process';
import { BoundedQueue, type QueueLimits } from '../bounded-queue';
import { WorkerProcess, type WorkerLimits } from './worker-process';

const IDLE_MS = 30_000;

export type PoolLimits = QueueLimits & WorkerLimits;

export class PoolFull extends Error {}

/**
 * Runs slow or untrusted work in child processes, so that it can neither stall nor exhaust the process
 * that trades. Threads would not do: on Node 24, one that reaches its heap cap can abort its whole process.
 */
export class WorkerPool {
  private readonly queue: BoundedQueue;
  /** One process of each entry is kept for a while, because a user often asks again soon. */
  private readonly idle = new Map<string, { worker: WorkerProcess; timer: NodeJS.Timeout }>();

  constructor(private readonly limits: PoolLimits) {
    this.queue = new BoundedQueue(limits, () => new PoolFull());
  }

  /** Rejects with `PoolFull`, with `WorkerExhausted`, or with what the worker threw. */
  run<Result>(entry: URL, request: Serializable): Promise<Result> {
    return this.queue.run(async () => {
      const kept = this.takeIdle(entry);
      const worker = kept?.isAlive ? kept : new WorkerProcess(entry, this.limits);
      const result = await worker.ask<Result>(request);
      this.keepIdle(entry, worker);
      return result;
    });
  }

  private takeIdle(entry: URL): WorkerProcess | undefined {
    const idle = this.idle.get(entry.href);
    this.idle.delete(entry.href);
    clearTimeout(idle?.timer);
    return idle?.worker;
  }

  private keepIdle(entry: URL, worker: WorkerProcess): void {
    const retire = (): void => this.takeIdle(entry)?.kill();
    retire();
    this.idle.set(entry.href, { worker, timer: setTimeout(retire, IDLE_MS).unref() });
  }
}
