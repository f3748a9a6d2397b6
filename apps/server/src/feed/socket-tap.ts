import type { WebSocket } from 'ws';

/** A request on one of Binance's sockets. */
export interface SocketRequest {
  /** The socket's own. */
  path: string;
  method: string;
  params: unknown;
  /** Of the whole message. */
  characters: number;
}

export interface TappedRequest {
  /** May wait, or throw a refusal, before the request is looked at. */
  admit: () => Promise<void> | undefined;
  /** Returns false if the reply is to be lost. */
  finish: (status: number, errorCode?: number) => boolean;
}

/** Where a sandbox watches and spoils what goes over sockets. A live exchange has none. */
export interface SocketTap {
  receive: (request: SocketRequest) => TappedRequest;
  /** Calls `send` now, later or never. */
  passEvent: (socket: WebSocket, stream: string, send: () => void) => void;
}
