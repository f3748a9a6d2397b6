import type { Fault } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import type { Steps, TimeSlicer } from '../../feed/time-slicer';

/** Beyond this, a socket whose event would be held is closed, as one that falls behind is. */
const MOST_HELD_EVENTS = 100_000;

interface HeldEvent {
  stream: string;
  send: () => void;
}

function covers(fault: Fault, stream: string): boolean {
  return stream.includes(fault.stream ?? '');
}

/** Makes streams stall or skip, while their sockets stay open and answer. */
export class StreamFaults {
  private readonly skips: Fault[] = [];
  private readonly stalls = new Map<Fault, NodeJS.Timeout>();
  private readonly held = new Set<HeldEvent>();
  private isReleasing = false;

  constructor(private readonly slicer: TimeSlicer) {}

  get count(): number {
    return this.skips.length + this.stalls.size;
  }

  skip(fault: Fault): void {
    this.skips.push(fault);
  }

  stall(fault: Fault): void {
    const end = (): void => {
      this.stalls.delete(fault);
      void this.release();
    };
    this.stalls.set(fault, setTimeout(end, fault.delayMs));
  }

  /** Resolves when the held events have been sent. */
  clear(): Promise<void> {
    for (const timer of this.stalls.values()) clearTimeout(timer);
    this.stalls.clear();
    this.skips.length = 0;
    return this.release();
  }

  pass(socket: WebSocket, stream: string, send: () => void): void {
    if (this.takeSkip(stream)) return;
    // While late events are being sent, a new one must not overtake them.
    if (!this.isReleasing && !this.isStalled(stream)) send();
    else if (this.held.size < MOST_HELD_EVENTS) this.held.add({ stream, send });
    else socket.terminate();
  }

  private takeSkip(stream: string): boolean {
    const skip = this.skips.find((fault) => covers(fault, stream));
    if (!skip) return false;
    skip.count -= 1;
    if (skip.count === 0) this.skips.splice(this.skips.indexOf(skip), 1);
    return true;
  }

  private isStalled(stream: string): boolean {
    for (const fault of this.stalls.keys()) if (covers(fault, stream)) return true;
    return false;
  }

  private release(): Promise<void> {
    this.isReleasing = true;
    return this.slicer.run(this, this.sendHeld());
  }

  private *sendHeld(): Steps {
    const stalls = [...this.stalls.keys()];
    for (const event of this.held) {
      if (stalls.some((fault) => covers(fault, event.stream))) continue;
      this.held.delete(event);
      event.send();
      yield;
    }
    this.isReleasing = this.slicer.backlog(this) > 1;
  }
}
