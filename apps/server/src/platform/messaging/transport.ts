import { channelSchema, LANGUAGES, messageSchema, type Channel } from '@partbook/contracts';
import * as z from 'zod';

export const outgoingMessageSchema = z.object({
  channel: channelSchema,
  /** An e-mail address, or a phone number in international form. */
  to: z.string(),
  subject: z.string(),
  /** Plain text, so that whatever a user typed stays text. */
  text: z.string(),
  /** The verification code that the text carries, for SMS services that fill templates. */
  code: z.string().optional(),
  /** What the text was made from, for the same services. */
  template: messageSchema.and(z.object({ language: z.enum(LANGUAGES) })).optional(),
});
export type OutgoingMessage = z.infer<typeof outgoingMessageSchema>;

/** `jobId` is the same when a letter is tried again. */
export type Transport = (letter: OutgoingMessage, jobId: string) => Promise<void>;

export type Transports = Partial<Record<Channel, Transport>>;
