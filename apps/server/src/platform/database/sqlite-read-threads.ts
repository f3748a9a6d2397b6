import { once } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { workerEntry } from '../processes/worker-entry';
import type { ReadReply, ReadRequest, ResultSet } from './sqlite-read-worker';

const THREADS = 3;

interface Task {
  request: ReadRequest;
  /** Without one, the first thread that is free. */
  thread?: ReadThread;
  settle: (result: Promise<ResultSet | null>) => void;
}

export class ReadThread {
  isBusy = false;
  private worker: Worker | null = null;

  get isStarted(): boolean {
    return this.worker !== null;
  }

  async ask(request: ReadRequest): Promise<ResultSet | null> {
    const worker = (this.worker ??= startWorker().on('error', () => (this.worker = null)));
    // Only a thread that has work keeps the process alive.
    worker.ref();
    worker.postMessage(request);
    const [reply] = (await once(worker, 'message')) as [ReadReply];
    worker.unref();
    if (reply.ok) return reply.result;
    throw Object.assign(new Error(), reply.error);
  }
}

/** A thread starts when it is first needed, and serves every database of the process. */
class ReadThreads {
  readonly threads = Array.from({ length: THREADS }, () => new ReadThread());
  private readonly waiting: Task[] = [];

  run(request: ReadRequest, thread?: ReadThread): Promise<ResultSet | null> {
    return new Promise((settle) => {
      this.waiting.push({ request, thread, settle });
      this.dispatch();
    });
  }

  /** For work that must stay on one connection. */
  choose(): ReadThread {
    return this.threads.reduce((chosen, thread) => (chosen.isBusy ? thread : chosen));
  }

  /** One request a thread, so that a turn of the main thread never has more results to take in than that. */
  private dispatch(): void {
    for (const thread of this.threads) {
      if (thread.isBusy) continue;
      const position = this.waiting.findIndex((task) => (task.thread ?? thread) === thread);
      const [task] = position < 0 ? [] : this.waiting.splice(position, 1);
      if (!task) continue;
      thread.isBusy = true;
      const result = thread.ask(task.request).finally(() => {
        thread.isBusy = false;
        this.dispatch();
      });
      task.settle(result);
    }
  }
}

/** A thread does not inherit its parent's TypeScript loader, so from source it brings its own. */
function startWorker(): Worker {
  const entry = workerEntry('sqlite-read-worker', import.meta.url);
  if (entry.pathname.endsWith('.js')) return new Worker(entry, { execArgv: [] });
  const loader = JSON.stringify(createRequire(import.meta.url).resolve('tsx/cjs/api'));
  const source = JSON.stringify(fileURLToPath(entry));
  return new Worker(`require(${loader}).register(); require(${source});`, { execArgv: [], eval: true });
}

export const readThreads = new ReadThreads();
