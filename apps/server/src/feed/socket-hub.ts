import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import { checkBackedUp, sendBounded } from './send-bounded';
import type { SocketTap } from './socket-tap';
import type { Steps, TimeSlicer } from './time-slicer';
import { TokenBucket } from './token-bucket';

const BACKED_UP_CHECK_MS = 50;

/** Well inside the minute after which nginx and most load balancers close a quiet connection. */
export const PING_MS = 20_000;
/** A peer has a minute to answer. */
const PINGS_TO_ANSWER = 3;

/** What one protocol does with one socket. */
export interface SocketHandler {
  /** Must not reject. The next message waits for it. */
  answer: (text: string) => Promise<void>;
  end: () => void;
}

export type Allowance = Pick<TokenBucket, 'take'>;

export function usualAllowance(): Allowance {
  return new TokenBucket(LIMITS.socketMessageBurst, LIMITS.socketMessagesPerSecond);
}

type Reaction = () => Promise<void> | void;

/** Every open websocket, whatever its protocol. It reads each one's messages in order, at a limited rate. */
export class SocketHub {
  tap: SocketTap | null = null;
  private readonly sockets = new Set<WebSocket>();
  private readonly unansweredPings = new WeakMap<WebSocket, number>();

  constructor(private readonly slicer: TimeSlicer) {}

  get count(): number {
    return this.sockets.size;
  }

  accept(socket: WebSocket, handler: SocketHandler, allowance: Allowance = usualAllowance()): void {
    const inbox: Reaction[] = [];
    const receive = (reaction: Reaction): void => {
      if (inbox.push(reaction) === 1) void this.readInbox(socket, inbox, allowance);
    };

    this.sockets.add(socket);
    socket.on('message', (data: Buffer) => receive(() => handler.answer(data.toString())));
    socket.on('ping', (data) => receive(() => socket.pong(data)));
    socket.on('pong', () => {
      const wasAskedFor = this.unansweredPings.delete(socket);
      if (!wasAskedFor) receive(() => {});
    });
    socket.on('close', () => {
      this.sockets.delete(socket);
      void this.slicer.turn(socket).then(() => handler.end());
    });
  }

  /** Sends a stream's event, as opposed to an answer. */
  sendEvent(socket: WebSocket, stream: string, text: Buffer | string): void {
    if (this.tap) this.tap.passEvent(socket, stream, () => sendBounded(socket, text));
    else sendBounded(socket, text);
  }

  /** Drops those that have answered none of the last few pings, and pings the rest. */
  dropSilent(): Promise<void> {
    return this.slicer.run(this, this.pingEach());
  }

  /** Returns how many there were. */
  dropAll(): number {
    const { count } = this;
    for (const socket of this.sockets) socket.terminate();
    return count;
  }

  private async readInbox(socket: WebSocket, inbox: Reaction[], allowance: Allowance): Promise<void> {
    const isOpen = (): boolean => socket.readyState === socket.OPEN;
    // Pausing keeps a flood in the sender's buffers and out of this process's memory.
    socket.pause();
    for (let react = inbox[0]; react; react = inbox[0]) {
      const waitMs = allowance.take();
      if (waitMs > 0) await sleep(waitMs);
      // A peer that is not reading its answers cannot ask for more.
      while (isOpen() && checkBackedUp(socket)) await sleep(BACKED_UP_CHECK_MS);
      await this.slicer.turn(socket);
      if (!isOpen()) break;
      await react();
      inbox.shift();
    }
    socket.resume();
  }

  private *pingEach(): Steps {
    for (const socket of this.sockets) {
      const unanswered = this.unansweredPings.get(socket) ?? 0;
      if (unanswered >= PINGS_TO_ANSWER) {
        socket.terminate();
      } else {
        this.unansweredPings.set(socket, unanswered + 1);
        socket.ping();
      }
      yield;
    }
  }
}
