import { translate, type Language, type ServerMessage } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import type { AppError } from '../platform/app-error';
import { sendBounded } from './send-bounded';
import type { SocketHub } from './socket-hub';

/** Whoever receives a channel's messages. */
export interface Subscriber {
  readonly isOpen: boolean;
  send: (message: ServerMessage) => void;
  sendError: (failure: AppError) => void;
}

/** A message is encoded once, however many peers it goes to. */
const encodings = new WeakMap<ServerMessage, Buffer>();

function encode(message: ServerMessage): Buffer {
  const encoded = encodings.get(message) ?? Buffer.from(JSON.stringify(message));
  encodings.set(message, encoded);
  return encoded;
}

/** The far end of one feed socket. */
export class Peer implements Subscriber {
  constructor(
    private readonly socket: WebSocket,
    private readonly language: Language,
    private readonly hub: SocketHub,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: ServerMessage): void {
    if ('channel' in message) this.hub.sendEvent(this.socket, message.channel, encode(message));
    else sendBounded(this.socket, encode(message));
  }

  drop(): void {
    this.socket.terminate();
  }

  sendError(failure: AppError): void {
    const [field] = Object.keys(failure.fields ?? {});
    const text = translate(failure.text, this.language);
    this.send({ op: 'error', error: failure.error, message: field ? `${field}: ${text}` : text });
  }
}
