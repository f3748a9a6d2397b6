import {
  clientMessageSchema,
  MINUTE_MS,
  validate,
  type ClientMessage,
  type Language,
} from '@partbook/contracts';
import type { WebSocket } from 'ws';
import { AppError, invalidField } from '../platform/app-error';
import type { Clock } from '../platform/clock';
import { asAppError } from '../platform/http/failure';
import type { Authenticate } from '../platform/http/routes';
import type { Logger } from '../platform/logger';
import { repeat, type Stop } from '../platform/repeat';
import type { Views } from '../views/views';
import { AccountChannel } from './account-channel';
import { Peer } from './peer';
import { PublicChannels } from './public-channels';
import { PING_MS, SocketHub } from './socket-hub';
import { TimeSlicer } from './time-slicer';

const SESSION_CHECK_MS = 5000;

/** The websocket feed: it hands each socket's requests to a channel. */
export class Feed {
  readonly account: AccountChannel;
  readonly channels: PublicChannels;
  readonly slicer = new TimeSlicer();
  readonly sockets = new SocketHub(this.slicer);

  constructor(
    views: Views,
    clock: Clock,
    authenticate: Authenticate,
    private readonly logger: Logger,
  ) {
    this.account = new AccountChannel(views, authenticate, this.slicer, logger);
    this.channels = new PublicChannels(views, clock, this.slicer, logger);
    views.events.subscribe((event) => this.channels.follow(event));
    views.events.subscribe((event) => this.account.follow(event));
  }

  start(): Stop {
    const stops = [
      repeat("Checking sockets' sessions", SESSION_CHECK_MS, this.logger, () => this.account.recheck()),
      repeat('Pinging sockets', PING_MS, this.logger, () => this.sockets.dropSilent()),
      repeat('Refreshing tickers', MINUTE_MS, this.logger, () => this.channels.refreshTickers()),
    ];
    return async () => {
      this.sockets.dropAll();
      await Promise.all(stops.map((stop) => stop()));
    };
  }

  accept(socket: WebSocket, language: Language): void {
    const peer = new Peer(socket, language, this.sockets);
    this.sockets.accept(socket, {
      answer: (text) => this.answer(peer, text),
      end: () => {
        this.channels.forget(peer);
        this.account.forget(peer);
      },
    });
  }

  private async answer(peer: Peer, text: string): Promise<void> {
    try {
      const message = readMessage(text);
      if (message.op === 'ping') peer.send({ op: 'pong' });
      else if (message.op === 'auth') await this.account.signIn(peer, message.token);
      else if (message.op === 'subscribe') await this.channels.subscribe(peer, message);
      else this.channels.unsubscribe(peer, message);
    } catch (error) {
      const failure = asAppError(error);
      if (failure.error === 'INTERNAL') this.logger.error({ err: error }, 'A feed request failed');
      peer.sendError(failure);
    }
  }
}

function readMessage(text: string): ClientMessage {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalidField('body', { key: 'malformedRequest' });
  }
  const message = validate(clientMessageSchema, json);
  if (!message.ok) throw new AppError('VALIDATION', { fields: message.fields });
  return message.value;
}
