import type { Client, InboxMessage, InputOf, OutputOf } from '@partbook/contracts';
import type { TestMember } from './member';

/** Six confirmations make a deposit withdrawable. */
const BLOCKS_TO_SETTLE = 6;

export interface ClockControls {
  now: () => Promise<number>;
  /** Returns the new time. Whatever falls due has happened by then. */
  advance: (seconds: number) => Promise<number>;
}

export interface ChainControls {
  /** Returns the transaction's id. The next block includes it. */
  send: (transfer: InputOf<'sandboxChainSend'>) => Promise<string>;
  /** Returns the new height. */
  mine: (blocks?: number) => Promise<number>;
  /** Drops the newest blocks, and returns the new height. */
  reorg: (blocks: number) => Promise<number>;
  /** Sends to the member's deposit address, and mines until the deposit is withdrawable or for `blocks`. */
  deposit: (member: TestMember, unit: string, amount: string, blocks?: number) => Promise<string>;
}

export interface InboxControls {
  /** Newest first. */
  read: (to: string) => Promise<InboxMessage[]>;
  latestCode: (to: string) => Promise<string>;
}

type FaultScope = Pick<InputOf<'sandboxFault'>, 'count' | 'path'>;

/** Each applies to the next request, unless `count` or `path` says otherwise. */
export interface FaultControls {
  slow: (delayMs: number, scope?: FaultScope) => Promise<null>;
  /** Answers 503 and does nothing. */
  fail: (scope?: FaultScope) => Promise<null>;
  /** Carries the request out, and then hangs up. */
  loseReply: (scope?: FaultScope) => Promise<null>;
  /** Answers 429, with `Retry-After`. */
  rateLimit: (retryAfterSeconds?: number, scope?: FaultScope) => Promise<null>;
  /** Refuses the time of a signed request: -1021 on Binance's API, and `BAD_REQUEST_TIME` on the native one. */
  staleTimestamp: (scope?: FaultScope) => Promise<null>;
  /** Holds back events from now on, and sends them late. `stream` is any part of a stream's name. */
  stallStream: (delayMs: number, scope?: { stream?: string }) => Promise<null>;
  /** Drops the next event, or the next `count`. */
  skipStream: (scope?: { stream?: string; count?: number }) => Promise<null>;
  clear: () => Promise<null>;
  /** Returns how many were open. */
  dropSockets: () => Promise<number>;
}

export interface RequestControls {
  /** The API requests that the exchange received, oldest first. */
  list: (filter?: InputOf<'sandboxRequests'>) => Promise<OutputOf<'sandboxRequests'>>;
  clear: () => Promise<null>;
}

export function clockControls(api: Client): ClockControls {
  const advance = async (advanceSeconds: number): Promise<number> =>
    (await api.sandboxClock({ advanceSeconds })).now;
  return { advance, now: () => advance(0) };
}

export function chainControls(api: Client): ChainControls {
  const chain: ChainControls = {
    send: async (transfer) => (await api.sandboxChainSend(transfer)).txid,
    mine: async (blocks = 1) => (await api.sandboxMine({ blocks })).height,
    reorg: async (blocks) => (await api.sandboxReorg({ blocks })).height,
    async deposit(member, unit, amount, blocks = BLOCKS_TO_SETTLE) {
      const { address, memo } = await member.api.depositAddress({ unit });
      const txid = await chain.send({ unit, address, memo, amount });
      if (blocks > 0) await chain.mine(blocks);
      return txid;
    },
  };
  return chain;
}

export function inboxControls(api: Client): InboxControls {
  return {
    read: (to) => api.sandboxInbox({ to }),
    async latestCode(to) {
      const code = (await api.sandboxInbox({ to })).find((message) => message.code !== null)?.code;
      if (!code) throw new Error(`No code has been sent to ${to}`);
      return code;
    },
  };
}

export function faultControls(api: Client): FaultControls {
  return {
    slow: (delayMs, scope) => api.sandboxFault({ ...scope, kind: 'SLOW', delayMs }),
    fail: (scope) => api.sandboxFault({ ...scope, kind: 'FAIL' }),
    loseReply: (scope) => api.sandboxFault({ ...scope, kind: 'LOSE_REPLY' }),
    rateLimit: (retryAfterSeconds, scope) =>
      api.sandboxFault({ ...scope, kind: 'RATE_LIMIT', retryAfterSeconds }),
    staleTimestamp: (scope) => api.sandboxFault({ ...scope, kind: 'STALE_TIMESTAMP' }),
    stallStream: (delayMs, scope) => api.sandboxFault({ ...scope, kind: 'STALL_STREAM', delayMs }),
    skipStream: (scope) => api.sandboxFault({ ...scope, kind: 'SKIP_STREAM' }),
    clear: () => api.sandboxClearFaults(),
    dropSockets: async () => (await api.sandboxDropSockets()).dropped,
  };
}

export function requestControls(api: Client): RequestControls {
  return { list: (filter = {}) => api.sandboxRequests(filter), clear: () => api.sandboxClearRequests() };
}
