import type {
  BookSnapshotMessage,
  BookUpdateMessage,
  KlineMessage,
  Resolution,
  SubscriptionRequest,
  ThumbMessage,
  Ticker,
  TradesMessage,
} from '@partbook/contracts';

export type Topic =
  | { channel: 'book'; symbol: string }
  | { channel: 'trades'; symbol: string }
  | { channel: 'thumb'; symbol: string }
  | { channel: 'kline'; symbol: string; resolution: Resolution };

export type BookMessage = BookSnapshotMessage | BookUpdateMessage;

interface Deliveries {
  book: BookMessage;
  trades: TradesMessage;
  kline: KlineMessage;
  thumb: Ticker;
}

export type MessageOf<Wanted extends Topic> = Deliveries[Wanted['channel']];

/** Even the longest symbols then fit in one socket message. */
const SYMBOLS_IN_REQUEST = 35;

export function topicKey(topic: Topic): string {
  const key = `${topic.channel} ${topic.symbol}`;
  return topic.channel === 'kline' ? `${key} ${topic.resolution}` : key;
}

export function requestsFor(op: SubscriptionRequest['op'], topics: Topic[]): SubscriptionRequest[] {
  const requests: SubscriptionRequest[] = [];
  const tickerSymbols: string[] = [];
  for (const topic of topics) {
    if (topic.channel === 'thumb') tickerSymbols.push(topic.symbol);
    else requests.push({ op, ...topic });
  }
  while (tickerSymbols.length > 0) {
    requests.push({ op, channel: 'thumb', symbols: tickerSymbols.splice(0, SYMBOLS_IN_REQUEST) });
  }
  return requests;
}

/** Splits a message into what each topic's listeners get. */
export function deliveriesOf(
  message: BookMessage | TradesMessage | KlineMessage | ThumbMessage,
): [key: string, delivery: MessageOf<Topic>][] {
  if (message.channel !== 'thumb') return [[topicKey(message), message]];
  return message.data.map((ticker) => [topicKey({ channel: 'thumb', symbol: ticker.symbol }), ticker]);
}
