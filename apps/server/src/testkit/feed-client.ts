import { once } from 'node:events';
import { FEED_PATH, serverMessageSchema, type ClientMessage, type ServerMessage } from '@partbook/contracts';
import { WebSocket } from 'ws';

const WAIT_MS = 10_000;

/** The messages that have these fields. */
type Matching<Pattern> =
  Extract<ServerMessage, Pattern> extends never ? ServerMessage : Extract<ServerMessage, Pattern>;

/** A socket on the feed that keeps what it receives, so that a test can wait for a message without racing it. */
export class FeedClient {
  /** Received and not yet taken by `next`. */
  readonly messages: ServerMessage[] = [];

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) =>
      this.messages.push(serverMessageSchema.parse(JSON.parse(data.toString()))),
    );
  }

  static async connect(url: string): Promise<FeedClient> {
    const headers = { 'accept-language': 'en' };
    const client = new FeedClient(new WebSocket(url.replace(/^http/, 'ws') + FEED_PATH, { headers }));
    await once(client.socket, 'open');
    return client;
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Takes the oldest message whose fields equal the pattern's, waiting for one if need be. */
  async next<const Pattern extends Record<string, unknown>>(pattern: Pattern): Promise<Matching<Pattern>> {
    const signal = AbortSignal.timeout(WAIT_MS);
    const matches = (message: ServerMessage): boolean =>
      Object.entries(pattern).every(([field, value]) => Reflect.get(message, field) === value);
    while (!this.messages.some(matches)) {
      await once(this.socket, 'message', { signal }).catch((cause: unknown) => {
        throw new Error(`The feed sent nothing like ${JSON.stringify(pattern)}`, { cause });
      });
    }
    return this.messages.splice(this.messages.findIndex(matches), 1)[0] as Matching<Pattern>;
  }

  close(): void {
    this.socket.terminate();
  }
}
