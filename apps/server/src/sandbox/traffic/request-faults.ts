import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '@partbook/contracts';
import { AppError } from '../../platform/app-error';
import { RetryLater } from '../../platform/retry-later';

/** The faults that wait for a request, whether it comes over HTTP or the websocket API. */
export class RequestFaults {
  readonly waiting: Fault[] = [];
  private readonly closing = new AbortController();

  constructor() {
    setMaxListeners(0, this.closing.signal);
  }

  take(path: string, isSigned: () => boolean): Fault | undefined {
    const fault = this.waiting.find(
      (candidate) =>
        path.startsWith(candidate.path ?? '/') && (candidate.kind !== 'STALE_TIMESTAMP' || isSigned()),
    );
    if (!fault) return undefined;
    fault.count -= 1;
    if (fault.count === 0) this.waiting.splice(this.waiting.indexOf(fault), 1);
    return fault;
  }

  /** What a fault does before its request is carried out. */
  async apply({ kind, delayMs, retryAfterSeconds }: Fault): Promise<void> {
    if (kind === 'FAIL') throw new AppError('UNAVAILABLE');
    if (kind === 'RATE_LIMIT') throw new RetryLater(retryAfterSeconds);
    if (kind === 'STALE_TIMESTAMP') throw new AppError('BAD_REQUEST_TIME');
    if (kind !== 'SLOW') return;
    try {
      await sleep(delayMs, undefined, { signal: this.closing.signal });
    } catch {
      throw new AppError('UNAVAILABLE');
    }
  }

  /** A slowed request would otherwise hold up a stop, and then run on a closed database. */
  close(): void {
    this.closing.abort();
  }
}
