import { LIMITS } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import { BinanceError } from '../errors';
import type { Parameters } from '../parameters';
import type { Work } from '../rest/operation';
import type { UserStreams } from './user-streams';

/** The websocket API's methods that start and end one socket's private event streams. */
export class UserDataMethods {
  private nextSubscriptionId = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly streams: UserStreams,
  ) {}

  /** Null for any other method. */
  async read(method: string, parameters: Parameters, verify: () => Promise<UsableKey>): Promise<Work | null> {
    if (method === 'userDataStream.subscribe.signature') {
      const key = await verify();
      return () => this.subscribe(key);
    }
    if (method === 'userDataStream.unsubscribe') {
      const only = parameters.integer('subscriptionId');
      return () => this.unsubscribe(only);
    }
    if (method !== 'session.subscriptions') return null;
    return () => this.streams.of(this.socket).map(({ subscriptionId }) => ({ subscriptionId }));
  }

  end(): void {
    for (const subscription of this.streams.of(this.socket)) this.streams.terminate(subscription);
  }

  private subscribe(key: UsableKey): object {
    const { socket } = this;
    const open = this.streams.of(socket);
    if (open.some(({ memberId }) => memberId === key.memberId)) {
      throw new BinanceError(-2035, 'User Data Stream subscription already active.');
    }
    if (open.length >= LIMITS.socketSubscriptions)
      throw new BinanceError(-2042, 'Maximum subscription ID reached for this connection.');

    const subscriptionId = this.nextSubscriptionId;
    this.nextSubscriptionId += 1;
    if (socket.readyState === socket.OPEN)
      this.streams.add({ socket, subscriptionId, keyId: key.id, memberId: key.memberId });
    return { subscriptionId };
  }

  private unsubscribe(only: number | undefined): object {
    const ending = this.streams
      .of(this.socket)
      .filter(({ subscriptionId }) => only === undefined || only === subscriptionId);
    if (ending.length === 0) throw new BinanceError(-2036, 'User Data Stream subscription not active.');
    for (const subscription of ending) this.streams.terminate(subscription);
    return {};
  }
}
