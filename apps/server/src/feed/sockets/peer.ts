import { LIMITS, translate, type Language, type ServerMessage } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import type { AppError } from '../../platform/app-error';

/** A message encoded once, to be sent to many. */
export function encode(message: ServerMessage): Buffer {
  return Buffer.from(JSON.stringify(message));
}

/** The far end of one feed socket. */
export class Peer {
  constructor(
    private readonly socket: WebSocket,
    private readonly language: Language,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: ServerMessage): void {
    this.sendEncoded(encode(message));
  }

  sendError(failure: AppError): void {
    const [field] = Object.keys(failure.fields ?? {});
    const text = translate(failure.text, this.language);
    this.send({ op: 'error', error: failure.error, message: field ? `${field}: ${text}` : text });
  }

  /** A peer that stops reading is dropped, so that it costs bounded memory and slows nobody. */
  sendEncoded(message: Buffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > LIMITS.socketUnsentBytes) this.socket.terminate();
    else this.socket.send(message, { binary: false });
  }
}
