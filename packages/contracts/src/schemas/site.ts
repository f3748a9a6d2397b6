import * as z from 'zod';
import { publicSettingsSchema } from './settings';
import { symbolSchema, unitSchema } from './primitives';

export const modeSchema = z.enum(['sandbox', 'live']);
export type Mode = z.infer<typeof modeSchema>;

export const channelSchema = z.enum(['EMAIL', 'SMS']);
export type Channel = z.infer<typeof channelSchema>;

/** What a page needs to know about this exchange before it draws itself. */
export const siteSchema = z.object({
  ...publicSettingsSchema.shape,
  /** How codes and notices can be sent. A channel that is not configured is not offered. */
  channels: z.array(channelSchema),
  mode: modeSchema,
  /** In which parts are priced, and fees, storage and delivery are paid. */
  currency: unitSchema,
  /** False on a parts-only site. */
  hasDigitalAssets: z.boolean(),
  /** The market that the trading page opens on. */
  defaultSymbol: symbolSchema.nullable(),
  /** Present in a sandbox with demo data. */
  demoSignIn: z.object({ account: z.string(), password: z.string() }).nullable(),
});
export type Site = z.infer<typeof siteSchema>;
