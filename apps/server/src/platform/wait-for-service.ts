import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from './app-error';
import type { Logger } from './logger';

const RETRY_MS = 500;

/** A server that we need does not answer, but may do so soon, as at boot. */
export class NotReachable extends SetupError {}

/** Repeats `connect` while it fails with `NotReachable`, for up to `seconds`. */
export async function waitForService<Connection>(
  connect: () => Promise<Connection>,
  seconds: number,
  logger: Logger,
): Promise<Connection> {
  const deadline = performance.now() + seconds * 1000;
  for (let attempt = 0; ; attempt += 1) {
    try {
      return await connect();
    } catch (error) {
      if (!(error instanceof NotReachable) || performance.now() >= deadline) throw error;
      if (attempt === 0) logger.warn(`${error.message}. Waiting up to ${seconds} seconds for it`);
      await sleep(RETRY_MS);
    }
  }
}
