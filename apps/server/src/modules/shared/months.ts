import { DAY_MS } from '@partbook/contracts';
import { dayOf, endOfDay } from '../../core/storage/calendar';

export interface Month {
  /** YYYY-MM. */
  name: string;
  timezone: string;
  /** Counted from 1970. Both are in the month. */
  firstDay: number;
  lastDay: number;
  /** Its first moment, and the next month's. */
  from: number;
  to: number;
}

/** YYYY-MM-DD, of a day that is counted from 1970. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function monthNameAt(time: number, timezone: string): string {
  return dateOfDay(dayOf(time, timezone)).slice(0, 7);
}

export function monthNamed(name: string, timezone: string): Month {
  const [year = 0, month = 0] = name.split('-').map(Number);
  const firstDay = Date.UTC(year, month - 1) / DAY_MS;
  const lastDay = Date.UTC(year, month) / DAY_MS - 1;
  const [from, to] = [endOfDay(firstDay - 1, timezone), endOfDay(lastDay, timezone)];
  return { name, timezone, firstDay, lastDay, from, to };
}
