import * as z from 'zod';
import { isMessageKey, type Message, type MessageKey } from '../messages/catalogue';

/** A message with no language yet, as it is stored. */
export const messageSchema: z.ZodType<Message> = z.object({
  key: z.custom<MessageKey>((key) => typeof key === 'string' && isMessageKey(key)),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
