import type { Controls } from './controls';

export { ApiError, createClient } from '@partbook/contracts';
export type {
  Client,
  DetailedOrder,
  InboxMessage,
  InputOf,
  Market,
  Order,
  OutputOf,
  ServerMessage,
  Wallet,
} from '@partbook/contracts';
export type { FeedClient } from './feed-client';
export type { MakerControls } from './market';
export type { OrderOptions, TestMember } from './member';

export interface ExchangeOptions {
  /** Demo markets, history and bots. Off by default. */
  demo?: boolean;
  /** The ISO 4217 code of the currency in which parts are priced. It is listed at the start. CNY by default. */
  currency?: string;
  /** No digital assets: the demo has none, and the controls list none. */
  partsOnly?: boolean;
  /** Rate limits and captchas. Off by default. */
  limits?: boolean;
  /** Fixes the prices and amounts of the demo history, and of `addHistory`. */
  seed?: number;
  /** Where a new exchange's clock starts. */
  now?: number | Date;
  /** Kept after `stop()`. By default a temporary directory is used and removed. */
  dataDir?: string;
  port?: number;
  /** The server's environment, such as `DATABASE_URL`. The process's own is never read. */
  env?: Record<string, string | undefined>;
}

export interface TestExchange extends Controls {
  dataDir: string;
  /** Stops, and starts again on the same port and data. */
  restart: () => Promise<void>;
  stop: () => Promise<void>;
}

/** Starts a private sandbox in this process, on a free port and a temporary directory. */
export type StartExchange = (options?: ExchangeOptions) => Promise<TestExchange>;
