import * as z from 'zod';
import type { MessageKey } from '../messages/catalogue';

/** The notices that a member may choose not to get by mail or SMS. */
export const noticeTopicSchema = z.enum(['TRADES', 'CONSIGNMENTS', 'WANTS', 'DELIVERIES', 'FUNDS', 'PAPERS']);
export type NoticeTopic = z.infer<typeof noticeTopicSchema>;

/** Whether each topic also goes by mail. */
export const mailChoicesSchema = z.record(noticeTopicSchema, z.boolean());
export type MailChoices = z.infer<typeof mailChoicesSchema>;

const KEYS_OF_TOPICS: Record<NoticeTopic, MessageKey[]> = {
  TRADES: ['salesDigest', 'fillsDigest'],
  CONSIGNMENTS: [
    'consignmentExpected',
    'consignmentUnderWay',
    'consignmentCounted',
    'consignmentFinished',
    'proposalApproved',
    'lineDeclined',
    'lineReceived',
    'lineAccepted',
    'lineReturned',
  ],
  WANTS: [],
  DELIVERIES: ['shipmentSent', 'shipmentFailed'],
  FUNDS: ['depositCredited', 'depositRejected', 'withdrawalPaid', 'withdrawalRefunded'],
  PAPERS: [
    'invoiceIssued',
    'invoiceRefused',
    'invoiceVoided',
    'invoiceReplaced',
    'claimRefunded',
    'claimRefused',
    'claimBorneByHouse',
  ],
};

/** Null for a notice that is always mailed, because it guards the account or tells of a loss or a debt. */
export function topicOf(key: MessageKey): NoticeTopic | null {
  if (key.startsWith('want')) return 'WANTS';
  return noticeTopicSchema.options.find((topic) => KEYS_OF_TOPICS[topic].includes(key)) ?? null;
}
