import { receivingAccountsSchema } from '@partbook/contracts';
import * as z from 'zod';
import { AppError } from '../../platform/app-error';
import type { Database } from '../../platform/database/database';
import { Settings } from '../../platform/settings';
import type { Services } from '../services';

export const RECEIVING_ACCOUNTS = { key: 'receivingAccounts', schema: receivingAccountsSchema };

export const PAYOUT_SETTINGS = { key: 'payouts', schema: z.object({ paused: z.boolean().default(false) }) };

/** Stops payouts, sweeps and refunds until an operator has reconciled. It needs no running server. */
export function pausePayouts(database: Database): Promise<void> {
  return new Settings(database).write(PAYOUT_SETTINGS, { paused: true });
}

export async function payoutsArePaused({ settings }: Services): Promise<boolean> {
  return (await settings.read(PAYOUT_SETTINGS)).paused;
}

/** An open withdrawal in a restored database may have been paid since, so it is neither paid nor refunded. */
export async function requireReconciled(services: Services): Promise<void> {
  if (await payoutsArePaused(services)) throw new AppError('CONFLICT', { message: { key: 'payoutsPaused' } });
}
