import * as z from 'zod';

export const RESOLUTIONS = ['1m', '5m', '15m', '30m', '1h', '4h', '1d', '1w'] as const;
export const resolutionSchema = z.enum(RESOLUTIONS);
export type Resolution = (typeof RESOLUTIONS)[number];

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const RESOLUTION_MS: Record<Resolution, number> = {
  '1m': MINUTE_MS,
  '5m': 5 * MINUTE_MS,
  '15m': 15 * MINUTE_MS,
  '30m': 30 * MINUTE_MS,
  '1h': HOUR_MS,
  '4h': 4 * HOUR_MS,
  '1d': DAY_MS,
  '1w': 7 * DAY_MS,
};

/** Weeks start on Monday, and the epoch fell on a Thursday. */
const MONDAY_BEFORE_EPOCH = -3 * DAY_MS;

/** The start, in UTC, of the candle that holds `time`. */
export function periodStart(time: number, resolution: Resolution): number {
  return time - ((time - MONDAY_BEFORE_EPOCH) % RESOLUTION_MS[resolution]);
}
