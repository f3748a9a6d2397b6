import * as z from 'zod';

/** When the newest backup's snapshot was taken, in real time. `partbook backup` stores it. */
export const LAST_BACKUP = {
  key: 'lastBackup',
  schema: z.object({ time: z.int().nullable().default(null) }),
};
