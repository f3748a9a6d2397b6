import type { ServerMessage, SubscriptionRequest } from '@partbook/contracts';

/** One Binance stream, made from one subscription to our feed. */
export interface Stream {
  request: SubscriptionRequest;
  translate: (message: ServerMessage, now: number) => object[];
  /** Reads what the feed does not give, once the subscription is made. Returns the events that waited for it. */
  start?: (now: () => number) => Promise<object[]>;
  /** Events that the passing of time causes. */
  tick?: (now: number) => object[];
}
