import type { Ticker } from '@partbook/contracts';
import { useEffect, useState } from 'react';
import { connect, feed } from './connection';
import type { MessageOf, Topic } from './topics';

/** For use in an effect. Returns how to stop. */
export function subscribe<Wanted extends Topic>(
  topic: Wanted,
  listener: (message: MessageOf<Wanted>) => void,
): () => void {
  connect();
  return feed.subscribe(topic, listener);
}

/** The feed's latest ticker of a market; undefined until the first arrives. */
export function useLiveTicker(symbol: string, enabled = true): Ticker | undefined {
  const [ticker, setTicker] = useState<Ticker>();
  useEffect(
    () => (enabled ? subscribe({ channel: 'thumb', symbol }, setTicker) : undefined),
    [symbol, enabled],
  );
  return ticker?.symbol === symbol ? ticker : undefined;
}
