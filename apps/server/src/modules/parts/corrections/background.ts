import { WITHDRAWAL_STATUS } from '@partbook/contracts';
import * as z from 'zod';
import { TELL_OF_NEW_CODES } from '../../../core/corrections/edit-lot';
import { handleJob, type JobHandler } from '../../../platform/jobs/job';
import { notifyMember } from '../../accounts/notifications/notifications';
import type { Services } from '../../services';
import { traceLot } from '../warehouse/holdings';
import { readLot } from './lots';

export function correctionJobs(services: Services): JobHandler[] {
  const payload = z.object({ lotId: z.int(), reason: z.string() });
  return [
    handleJob(TELL_OF_NEW_CODES, payload, async ({ lotId, reason }, jobId) => {
      const { unit, dateCode, makerLotCode } = await readLot(services, lotId);
      const values = { unit, lotId: String(lotId), dateCode, makerLotCode: makerLotCode || '—', reason };
      for (const { status, number, memberId } of (await traceLot(services, lotId)).shipments) {
        if (status !== WITHDRAWAL_STATUS.SUCCEEDED) continue;
        await notifyMember(services, Number(memberId), {
          cause: `${jobId}:${number}`,
          message: { key: 'shippedLotRelabelled', values: { ...values, number } },
        });
      }
    }),
  ];
}
