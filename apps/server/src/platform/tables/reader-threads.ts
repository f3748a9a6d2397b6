import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { LIMITS } from '@partbook/contracts';
import { inMegabytes, type TableRefusal, type TableResult } from './refusal';

export interface ReadRequest<Options> {
  bytes: Uint8Array;
  options: Options;
}

export interface ReaderLimits {
  readMilliseconds: number;
  heapBytes: number;
  atOnce: number;
  waiting: number;
}

const IDLE_MILLISECONDS = 30_000;
const TOO_COSTLY: TableRefusal = { ok: false, error: 'TOO_LARGE', message: { key: 'tableTooCostly' } };

/** The entry of a reader thread: `NAME.ts` beside the caller's source, or `NAME.js` beside its bundle. */
export function readerEntry(name: string, callerUrl: string): URL {
  const extension = new URL(callerUrl).pathname.endsWith('.ts') ? 'ts' : 'js';
  return new URL(`./${name}.${extension}`, callerUrl);
}

/** Runs readers in worker threads, so that no file can stall or exhaust the process that trades. */
export class ReaderThreads {
  readonly #limits: ReaderLimits;
  readonly #waiting: (() => void)[] = [];
  /** One thread of each reader is kept for a while, since a user often corrects the mapping next. */
  readonly #idle = new Map<string, { worker: Worker; timer: NodeJS.Timeout }>();
  #running = 0;

  constructor(limits: Partial<ReaderLimits> = {}) {
    this.#limits = {
      readMilliseconds: LIMITS.tableReadMilliseconds,
      heapBytes: LIMITS.tableReadHeapBytes,
      atOnce: LIMITS.tableReadsAtOnce,
      waiting: LIMITS.tableReadsWaiting,
      ...limits,
    };
  }

  /** A bad file is a refusal. The promise rejects only for a fault of the reader itself. */
  async read<Value>(entry: URL, request: ReadRequest<unknown>): Promise<TableResult<Value>> {
    if (request.bytes.byteLength > LIMITS.tableFileBytes) {
      const values = { limit: inMegabytes(LIMITS.tableFileBytes) };
      return { ok: false, error: 'TOO_LARGE', message: { key: 'tableFileTooLarge', values } };
    }
    if (this.#running < this.#limits.atOnce) this.#running++;
    else if (this.#waiting.length < this.#limits.waiting)
      await new Promise<void>((go) => this.#waiting.push(go));
    else return { ok: false, error: 'RATE_LIMITED', message: { key: 'tableReaderBusy' } };

    try {
      return await this.#ask<Value>(entry, request);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  #ask<Value>(entry: URL, request: ReadRequest<unknown>): Promise<TableResult<Value>> {
    const worker = this.#takeIdle(entry) ?? this.#start(entry);
    return new Promise((resolve, reject) => {
      const stopListening = (): void => {
        clearTimeout(deadline);
        worker.off('message', onAnswer).off('error', onError);
      };
      const onAnswer = (result: TableResult<Value>): void => {
        stopListening();
        this.#keepIdle(entry, worker);
        resolve(result);
      };
      const onError = (error: NodeJS.ErrnoException): void => {
        stopListening();
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve(TOO_COSTLY);
        else reject(error);
      };
      const deadline = setTimeout(() => {
        stopListening();
        void worker.terminate();
        resolve(TOO_COSTLY);
      }, this.#limits.readMilliseconds);

      worker.on('message', onAnswer).on('error', onError);
      worker.unref();
      worker.postMessage(request);
    });
  }

  #start(entry: URL): Worker {
    const options = {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: inMegabytes(this.#limits.heapBytes) },
    };
    const worker = entry.pathname.endsWith('.ts')
      ? new Worker(typeScriptLoader(entry), { ...options, eval: true })
      : new Worker(entry, options);
    // A thread that fails between reads has no caller to tell, and must not be used again.
    return worker.on('error', () => {
      if (this.#idle.get(entry.href)?.worker === worker) this.#takeIdle(entry);
    });
  }

  #takeIdle(entry: URL): Worker | undefined {
    const idle = this.#idle.get(entry.href);
    this.#idle.delete(entry.href);
    clearTimeout(idle?.timer);
    return idle?.worker;
  }

  #keepIdle(entry: URL, worker: Worker): void {
    const retire = (): void => void this.#takeIdle(entry)?.terminate();
    retire();
    this.#idle.set(entry.href, { worker, timer: setTimeout(retire, IDLE_MILLISECONDS).unref() });
  }
}

/** A thread does not inherit its parent's TypeScript loader, so from source it brings its own. */
function typeScriptLoader(entry: URL): string {
  const loader = createRequire(entry).resolve('tsx/cjs/api');
  const href = JSON.stringify(entry.href);
  return `require(${JSON.stringify(loader)}).register(); require(require('node:url').fileURLToPath(${href}));`;
}

/** Shared by every kind of table, so that the limits hold for the whole process. */
export const readerThreads = new ReaderThreads();
