import { DAY_MS } from '@partbook/contracts';
import type { CommandContext } from '../state';

export const CALENDAR_ID = 1;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date in a timezone, as days since 1970-01-01. */
export function dayOf(time: number, timeZone: string): number {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: 'numeric', day: 'numeric' });
  formats.set(timeZone, format);
  const parts = format.formatToParts(time);
  const part = (type: string): number => Number(parts.find((candidate) => candidate.type === type)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day')) / DAY_MS;
}

/** YYYY-MM-DD. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Found by halving, since summer time makes days of other lengths and can skip midnight itself. */
export function endOfDay(day: number, timezone: string): number {
  let within = day * DAY_MS;
  let beyond = (day + 2) * DAY_MS;
  while (beyond - within > 1) {
    const middle = Math.floor((within + beyond) / 2);
    if (dayOf(middle, timezone) > day) beyond = middle;
    else within = middle;
  }
  return beyond;
}

/** The day never goes back, so a change of timezone bills no date twice. */
export function turnCalendar({ state, changes, now }: CommandContext, timezone: string): void {
  const day = Math.max(dayOf(now, timezone), state.warehouse.calendar?.day ?? 0);
  changes.calendar = { id: CALENDAR_ID, timezone, day, dayEnd: endOfDay(day, timezone) };
  state.warehouse.calendar = changes.calendar;
}
