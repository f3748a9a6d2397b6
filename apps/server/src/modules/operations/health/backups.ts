import { DAY_MS, HOUR_MS } from '@partbook/contracts';
import * as z from 'zod';
import { LAST_BACKUP } from '../../../platform/backup/last-backup';
import { repeat, type Stop } from '../../../platform/repeat';
import { alertOperators } from '../../accounts/notifications/notifications';
import type { Services } from '../../services';

const REMINDER_MS = 7 * DAY_MS;

/** An exchange with no backup yet counts from when it was first watched. */
const BACKUP_WATCH = { key: 'backupWatch', schema: z.object({ since: z.int().optional() }) };

export interface BackupStatus {
  time: number | null;
  isOverdue: boolean;
}

/** Null when backups are not watched. Backups age in real time, whatever a sandbox's clock says. */
async function dueTime({ config, settings }: Services, lastTime: number | null): Promise<number | null> {
  const hours = config.environment.PARTBOOK_BACKUP_ALERT_HOURS;
  if (config.mode !== 'live' || hours === 0) return null;
  const from = lastTime ?? (await settings.read(BACKUP_WATCH)).since ?? Date.now();
  return from + hours * HOUR_MS;
}

export async function readBackupStatus(services: Services): Promise<BackupStatus> {
  const { time } = await services.settings.read(LAST_BACKUP);
  return { time, isOverdue: Date.now() >= ((await dueTime(services, time)) ?? Infinity) };
}

/** Alerts once a backup is overdue, and again each week while none is taken. */
export async function checkBackups(services: Services): Promise<void> {
  const { settings, config } = services;
  const { since } = await settings.read(BACKUP_WATCH);
  if (since === undefined) await settings.write(BACKUP_WATCH, { since: Date.now() });
  const due = await dueTime(services, (await settings.read(LAST_BACKUP)).time);
  if (due === null || Date.now() < due) return;
  const reminders = Math.floor((Date.now() - due) / REMINDER_MS);
  const hours = config.environment.PARTBOOK_BACKUP_ALERT_HOURS;
  await alertOperators(services, {
    cause: `backup:${due}:${reminders}`,
    message: { key: 'backupOverdueAlert', values: { hours } },
  });
}

export function watchBackups(services: Services): Stop {
  return repeat('Checking the last backup', HOUR_MS / 6, services.logger, () => checkBackups(services));
}
