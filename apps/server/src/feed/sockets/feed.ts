import {
  clientMessageSchema,
  MINUTE_MS,
  validate,
  type ClientMessage,
  type Language,
} from '@partbook/contracts';
import type { RawData, WebSocket } from 'ws';
import { AppError, invalidField } from '../../platform/app-error';
import type { Clock } from '../../platform/clock';
import { asAppError } from '../../platform/http/failure';
import type { Authenticate } from '../../platform/http/routes';
import type { Logger } from '../../platform/logger';
import { repeat, type Stop } from '../../platform/repeat';
import type { Views } from '../views/views';
import { AccountChannel } from './account-channel';
import { Peer } from './peer';
import { PublicChannels } from './public-channels';

const SESSION_CHECK_MS = 5000;

/** The websocket feed: it reads each socket's requests in order, and hands them to a channel. */
export class Feed {
  readonly account: AccountChannel;
  private readonly channels: PublicChannels;
  private readonly sockets = new Set<WebSocket>();
  private readonly awaitingPong = new WeakSet<WebSocket>();

  constructor(
    views: Views,
    clock: Clock,
    authenticate: Authenticate,
    private readonly logger: Logger,
  ) {
    this.account = new AccountChannel(views, authenticate);
    this.channels = new PublicChannels(views, clock);
    views.events.subscribe((event) => this.channels.follow(event));
    views.events.subscribe((event) => this.account.follow(event));
  }

  get socketCount(): number {
    return this.sockets.size;
  }

  start(): Stop {
    const stops = [
      repeat("Checking sockets' sessions", SESSION_CHECK_MS, this.logger, () => this.account.recheck()),
      repeat('Keeping sockets fresh', MINUTE_MS, this.logger, async () => {
        this.dropSilentSockets();
        this.channels.refreshTickers();
      }),
    ];
    return async () => {
      for (const socket of this.sockets) socket.terminate();
      await Promise.all(stops.map((stop) => stop()));
    };
  }

  accept(socket: WebSocket, language: Language): void {
    const peer = new Peer(socket, language);
    const inbox: RawData[] = [];
    const readInbox = async (): Promise<void> => {
      // Pausing keeps a flood in the sender's buffers and out of this process's memory.
      socket.pause();
      for (let data = inbox[0]; data !== undefined; data = inbox[0]) {
        await this.answer(peer, data);
        inbox.shift();
      }
      socket.resume();
    };

    this.sockets.add(socket);
    socket.on('message', (data) => {
      if (inbox.push(data) === 1) void readInbox();
    });
    socket.on('pong', () => this.awaitingPong.delete(socket));
    socket.on('close', () => {
      this.sockets.delete(socket);
      this.channels.forget(peer);
      this.account.forget(peer);
    });
  }

  private async answer(peer: Peer, data: RawData): Promise<void> {
    try {
      const message = readMessage(data);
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

  private dropSilentSockets(): void {
    for (const socket of this.sockets) {
      if (this.awaitingPong.has(socket)) {
        socket.terminate();
      } else {
        this.awaitingPong.add(socket);
        socket.ping();
      }
    }
  }
}

function readMessage(data: RawData): ClientMessage {
  let json: unknown;
  try {
    json = JSON.parse((data as Buffer).toString());
  } catch {
    throw invalidField('body', { key: 'malformedRequest' });
  }
  const message = validate(clientMessageSchema, json);
  if (!message.ok) throw new AppError('VALIDATION', { fields: message.fields });
  return message.value;
}
