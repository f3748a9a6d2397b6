import { channelSchema, type Channel } from '@partbook/contracts';
import * as z from 'zod';
import { AppError } from '../app-error';
import type { Queries } from '../database/database';
import { handleJob, type JobHandler } from '../jobs/job';
import type { Outbox } from '../jobs/outbox';
import type { Secrets } from '../secrets';
import { letterSchema, type Couriers, type Letter } from './courier';

const JOB_TYPES: Record<Channel, string> = { EMAIL: 'sendMail', SMS: 'sendSms' };

/** Sends mail and SMS through the outbox, so that a provider's outage delays a letter and never loses it. */
export class Messenger {
  readonly channels: Channel[];

  constructor(
    private readonly couriers: Couriers,
    private readonly outbox: Outbox,
    private readonly secrets: Secrets,
  ) {
    this.channels = channelSchema.options.filter((channel) => couriers[channel]);
  }

  /** One cause sends one letter. It waits encrypted, because it may carry a code. */
  send(cause: string, letter: Letter, queries?: Queries): Promise<void> {
    const payload = { sealed: this.secrets.encrypt(JSON.stringify(letter)) };
    return this.outbox.add({ type: JOB_TYPES[letter.channel], cause, payload }, queries);
  }

  /** Skips the outbox, for a caller who wants to see the failure. */
  async deliver(letter: Letter, id: string): Promise<void> {
    const courier = this.couriers[letter.channel];
    if (!courier) throw new AppError('CONFLICT', { message: { key: 'channelOff' } });
    await courier(letter, id);
  }

  jobHandlers(): JobHandler[] {
    return Object.values(JOB_TYPES).map((type) =>
      handleJob(type, z.object({ sealed: z.string() }), ({ sealed }, jobId) =>
        this.deliver(letterSchema.parse(JSON.parse(this.secrets.decrypt(sealed))), jobId),
      ),
    );
  }
}
