import { parentPort } from 'node:worker_threads';
import type { ReadRequest } from './reader-threads';
import { catchRefusal } from './refusal';

/** The whole of a reader thread's entry file: answers each request from `ReaderThreads` with `read`. */
export function serveReader<Options>(read: (bytes: Buffer, options: Options) => Promise<unknown>): void {
  parentPort?.on('message', ({ bytes, options }: ReadRequest<Options>) => {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    // A fault is left unhandled: it ends the thread and reaches the caller as the thread's error.
    void catchRefusal(() => read(file, options)).then((result) => parentPort?.postMessage(result));
  });
}
