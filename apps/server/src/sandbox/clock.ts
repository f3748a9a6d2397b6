import * as z from 'zod';
import type { Services } from '../modules/services';
import { closeStorageDays } from '../modules/warehouse/upkeep';
import { invalidField } from '../platform/app-error';
import type { Clock } from '../platform/clock';
import type { Settings } from '../platform/settings';

const CLOCK_SETTINGS = { key: 'sandboxClock', schema: z.object({ offsetMs: z.int().optional() }) };

/** Dates keep four-digit years. */
const LATEST_TIME = Date.UTC(9000, 0);

/** Puts the clock where this sandbox left it. `startTime` counts only for a sandbox that has never moved it. */
export async function restoreClock(
  clock: Clock,
  settings: Settings,
  startTime: number | undefined,
): Promise<void> {
  const { offsetMs } = await settings.read(CLOCK_SETTINGS);
  if (offsetMs !== undefined) {
    clock.offsetMs = offsetMs;
  } else if (startTime !== undefined) {
    clock.setTo(startTime);
    await settings.write(CLOCK_SETTINGS, { offsetMs: clock.offsetMs });
  }
}

export async function advanceClock(services: Services, seconds: number): Promise<number> {
  const { clock, settings } = services;
  const advanceMs = Math.round(seconds * 1000);
  if (clock.now() + advanceMs > LATEST_TIME) throw invalidField('advanceSeconds', { key: 'invalid' });
  clock.offsetMs += advanceMs;
  await settings.write(CLOCK_SETTINGS, { offsetMs: clock.offsetMs });
  await closeStorageDays(services);
  return clock.now();
}
