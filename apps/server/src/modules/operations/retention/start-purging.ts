import { DAY_MS, MINUTE_MS } from '@partbook/contracts';
import { repeat, type Stop } from '../../../platform/repeat';
import { purgeImports } from '../../parts/catalogue/import/import-records';
import type { Services } from '../../services';
import { purgeExpired } from './purge-expired';
import { purgeUnusedUploads } from './unused-uploads';

const PAUSE_MS = 10 * MINUTE_MS;

/** A stop ends a purge after the slice in hand, and the next purge takes up what is left. */
export function startPurging(services: Services): Stop {
  const stopping = new AbortController();
  const { signal } = stopping;
  let uploadsDueTime = 0;

  async function purge(): Promise<void> {
    await purgeExpired(services, signal);
    await purgeImports(services);
    // Daily, because it reads every row that can refer to an image.
    if (Date.now() < uploadsDueTime) return;
    await purgeUnusedUploads(services, signal);
    uploadsDueTime = Date.now() + DAY_MS;
  }

  const stop = repeat('Purging old data', PAUSE_MS, services.logger, () =>
    purge().catch((error: unknown) => {
      if (!signal.aborted) throw error;
    }),
  );
  return () => {
    stopping.abort();
    return stop();
  };
}
