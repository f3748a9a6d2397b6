function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** YYYY-MM-DD in local time. */
export function formatDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-');
}

/** HH:mm:ss in local time. */
export function formatTime(time: number): string {
  const date = new Date(time);
  return [date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(':');
}

export function formatDateTime(time: number): string {
  return `${formatDate(time)} ${formatTime(time)}`;
}

/** The short label keeps only the first digit of the offset's hours. */
export function timezoneLabels(minutesAheadOfUtc: number): { short: string; exact: string } {
  const prefix = minutesAheadOfUtc < 0 ? 'GMT-' : 'GMT+';
  const minutes = Math.abs(minutesAheadOfUtc);
  const hours = Math.floor(minutes / 60);
  return {
    short: prefix + String(hours).charAt(0),
    exact: `${prefix}${twoDigits(hours)}:${twoDigits(minutes % 60)}`,
  };
}
