import type { ClientMessage } from '@partbook/contracts';
import { expect, test, vi } from 'vitest';
import { Feed } from '@/shared/feed/feed';

const book = { channel: 'book', symbol: 'A/B' } as const;

function openFeed() {
  const events = {
    onAccount: vi.fn(),
    onAuthenticated: vi.fn(),
    onSessionRefused: vi.fn(),
    onUnavailable: vi.fn(),
  };
  const feed = new Feed(events);
  const sent: ClientMessage[] = [];
  const open = () => feed.opened((message) => sent.push(message));
  open();
  return { feed, events, open, takeSent: () => Promise.resolve().then(() => sent.splice(0)) };
}

test('listeners share a subscription until the last one leaves', async () => {
  const { feed, takeSent } = openFeed();
  const stopFirst = feed.subscribe(book, vi.fn());
  const stopSecond = feed.subscribe(book, vi.fn());
  expect(await takeSent()).toEqual([{ op: 'subscribe', ...book }]);
  stopFirst();
  expect(await takeSent()).toEqual([]);
  stopSecond();
  expect(await takeSent()).toEqual([{ op: 'unsubscribe', ...book }]);
});

test('a late listener gets a snapshot of its own', async () => {
  const { feed, takeSent } = openFeed();
  feed.subscribe(book, vi.fn());
  await takeSent();
  feed.subscribe(book, vi.fn());
  expect(await takeSent()).toEqual([{ op: 'subscribe', ...book }]);
});

test('a new connection asks for what is wanted now', async () => {
  const { feed, open, takeSent } = openFeed();
  const stop = feed.subscribe(book, vi.fn());
  feed.subscribe({ channel: 'thumb', symbol: 'C/D' }, vi.fn());
  await takeSent();
  feed.closed();
  stop();
  expect(await takeSent()).toEqual([]);
  open();
  expect(await takeSent()).toEqual([{ op: 'subscribe', channel: 'thumb', symbols: ['C/D'] }]);
});

test('a message reaches only the listeners of its market and interval', () => {
  const { feed } = openFeed();
  const [minutes, hours] = [vi.fn(), vi.fn()];
  feed.subscribe({ channel: 'kline', symbol: 'A/B', resolution: '1m' }, minutes);
  feed.subscribe({ channel: 'kline', symbol: 'A/B', resolution: '1h' }, hours);
  feed.receive({ channel: 'kline', type: 'update', symbol: 'A/B', resolution: '1h', data: [] });
  feed.receive({ channel: 'kline', type: 'update', symbol: 'C/D', resolution: '1m', data: [] });
  expect(hours).toHaveBeenCalledOnce();
  expect(minutes).not.toHaveBeenCalled();
});

test('an ended session and a busy server are told apart', () => {
  const { feed, events } = openFeed();
  for (const error of ['SESSION_ENDED', 'UNAVAILABLE', 'NOT_FOUND'])
    feed.receive({ op: 'error', error, message: '' });
  expect(events.onSessionRefused).toHaveBeenCalledOnce();
  expect(events.onUnavailable).toHaveBeenCalledOnce();
});
