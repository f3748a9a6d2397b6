import {
  messageSchema,
  translate,
  type Language,
  type Message,
  type NoticeMessage,
} from '@partbook/contracts';
import * as z from 'zod';
import type { Services } from '../../services';
import { nameParts } from '../../shared/name-parts';

/** What a notification stores. A digest has further lines under its first. */
export interface NoticeContent extends Message {
  details?: Message[];
}

export type Digest = NoticeContent & NoticeMessage;

const detailsSchema = z.object({ details: z.array(messageSchema).optional() });

export function storedNotice(json: string): NoticeContent {
  const stored: unknown = JSON.parse(json);
  return { ...messageSchema.parse(stored), ...detailsSchema.parse(stored) };
}

export function noticeText(services: Services, content: NoticeContent, language: Language): string {
  return [content, ...(content.details ?? [])]
    .map((message) => translate(nameParts(services, message, language), language))
    .join('\n');
}

/** The path of a page where the member can act on a notice. */
export function linkOf({ values }: NoticeContent): string | null {
  return typeof values?.link === 'string' ? values.link : null;
}
