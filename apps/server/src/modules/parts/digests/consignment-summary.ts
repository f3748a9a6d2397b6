import {
  consignmentNumber,
  type LineStatus,
  type Message,
  type MessageKey,
  type NoticeKey,
} from '@partbook/contracts';
import type { LineRecord } from '../../../core/inventory/records';
import type { Digest } from '../../accounts/notifications/notice-text';

const DIFFERENCES_NAMED = 5;

const HEADLINES = {
  REVIEWED: 'consignmentExpected',
  STARTED: 'consignmentUnderWay',
  COUNTED: 'consignmentCounted',
  INSPECTING: 'consignmentUnderWay',
  FINISHED: 'consignmentFinished',
} as const satisfies Record<string, NoticeKey>;

export type Stage = keyof typeof HEADLINES;

/** Where all the lines stand, and the first of those that did not go as announced. */
export function describeConsignment(id: number, stage: Stage, lines: LineRecord[]): Digest {
  const number = consignmentNumber(id);
  const [only] = lines.length === 1 ? lines : [];
  if (only) return { ...describeOnlyLine(number, only), details: notOffered(lines) };

  const differences = lines.flatMap(differencesOf);
  const more = differences.length - DIFFERENCES_NAMED;
  const details = [...totalsOf(lines), ...notOffered(lines), ...differences.slice(0, DIFFERENCES_NAMED)];
  if (more > 0) details.push({ key: 'digestMoreDifferences', values: { count: more } });
  return { key: HEADLINES[stage], values: { number }, details };
}

function totalsOf(lines: LineRecord[]): Message[] {
  const having = (wanted: LineStatus): LineRecord[] => lines.filter(({ status }) => status === wanted);
  const accepted = having('INSPECTED').filter((line) => line.accepted > 0n);
  return [
    ...total('digestAccepted', accepted, 'accepted'),
    ...total('digestReceived', having('RECEIVED'), 'counted'),
    ...total('digestAnnounced', having('ANNOUNCED'), 'announced'),
    ...total('digestProposed', having('PROPOSED'), 'announced'),
  ];
}

function total(key: MessageKey, lines: LineRecord[], field: 'announced' | 'counted' | 'accepted'): Message[] {
  if (lines.length === 0) return [];
  const pieces = lines.reduce((sum, line) => sum + line[field], 0n);
  return [{ key, values: { count: lines.length, quantity: pieces.toLocaleString('en') } }];
}

/** Their owner would otherwise wait for sales that cannot come. */
function notOffered(lines: LineRecord[]): Message[] {
  const refused = lines.filter(({ offerRefusal }) => offerRefusal !== null);
  const [first] = refused;
  return first ? [{ key: 'digestNotOffered', values: { count: refused.length, mpn: first.mpn } }] : [];
}

function differencesOf({ status, mpn, announced, counted, accepted, reason }: LineRecord): Message[] {
  const named = { mpn, reason: reason ?? '' };
  if (status === 'DECLINED') return [{ key: 'digestDeclined', values: named }];
  const differences: Message[] = [];
  if (counted > 0n && counted !== announced) {
    const values = { mpn, announced: announced.toLocaleString('en'), counted: counted.toLocaleString('en') };
    differences.push({ key: 'digestMiscounted', values });
  }
  if (status === 'INSPECTED' && accepted < counted) {
    const quantity = (counted - accepted).toLocaleString('en');
    differences.push({ key: 'digestReturned', values: { ...named, quantity } });
  }
  return differences;
}

function describeOnlyLine(number: string, line: LineRecord): Digest {
  const { mpn, counted, accepted, reason } = line;
  return {
    key: keyOfLine(line),
    values: {
      number,
      mpn,
      counted: String(counted),
      accepted: String(accepted),
      returned: String(counted - accepted),
      reason: reason ?? '',
    },
  };
}

function keyOfLine({ status, counted, accepted }: LineRecord): NoticeKey {
  if (status === 'INSPECTED') return accepted < counted ? 'lineReturned' : 'lineAccepted';
  if (status === 'RECEIVED') return 'lineReceived';
  return status === 'DECLINED' ? 'lineDeclined' : 'proposalApproved';
}
