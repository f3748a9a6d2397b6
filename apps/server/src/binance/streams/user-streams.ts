import type { WebSocket } from 'ws';
import { chunksOf } from '../../platform/time-slices';
import type { Feed } from '../../feed/feed';
import { MemberFanOut, type MemberListener } from '../../feed/member-fan-out';
import { SetMap } from '../../feed/set-map';
import { unrevokedKeyIds } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import type { Commit } from '../../writer/events';
import { userEvents } from './user-events';

const KEYS_AT_ONCE = 500;

export interface UserSubscription {
  socket: WebSocket;
  subscriptionId: number;
  keyId: number;
  memberId: number;
}

/** The open subscriptions to members' private events. */
export class UserStreams {
  private readonly listeners = new Map<UserSubscription, MemberListener<object>>();
  private readonly subscriptionsOf = new SetMap<WebSocket, UserSubscription>();
  private readonly fanOut: MemberFanOut<object>;

  constructor(
    private readonly services: Services,
    private readonly feed: Feed,
  ) {
    this.fanOut = new MemberFanOut(feed.slicer, services.logger);
  }

  add(subscription: UserSubscription): void {
    const { socket, subscriptionId, memberId } = subscription;
    const listener: MemberListener<object> = {
      memberId,
      send: (event) =>
        this.feed.sockets.sendEvent(socket, 'userData', JSON.stringify({ subscriptionId, event })),
      drop: () => socket.terminate(),
    };
    this.listeners.set(subscription, listener);
    this.subscriptionsOf.add(socket, subscription);
    this.fanOut.add(listener);
  }

  of(socket: WebSocket): UserSubscription[] {
    return [...this.subscriptionsOf.get(socket)];
  }

  terminate(subscription: UserSubscription): void {
    const listener = this.listeners.get(subscription);
    if (!listener) return;
    this.listeners.delete(subscription);
    this.subscriptionsOf.delete(subscription.socket, subscription);
    this.fanOut.delete(listener);
    listener.send({ e: 'eventStreamTerminated', E: this.services.clock.now() });
  }

  publish(commit: Commit): void {
    if (this.listeners.size === 0) return;
    this.fanOut.publish(commit, (changes) => userEvents(this.services.views, commit, changes));
  }

  async endRevoked(): Promise<void> {
    for (const checked of chunksOf([...this.listeners.keys()], KEYS_AT_ONCE)) {
      await this.feed.slicer.turn(this);
      const valid = await unrevokedKeyIds(
        this.services,
        checked.map(({ keyId }) => keyId),
      );
      for (const subscription of checked) if (!valid.has(subscription.keyId)) this.terminate(subscription);
    }
  }
}
