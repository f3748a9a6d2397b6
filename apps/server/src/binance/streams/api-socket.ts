import { LIMITS } from '@partbook/contracts';
import type { WebSocket } from 'ws';
import { sendBounded } from '../../feed/send-bounded';
import type { SocketHandler, SocketHub } from '../../feed/socket-hub';
import type { TappedRequest } from '../../feed/socket-tap';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { jsonText } from '../../platform/http/large-replies';
import { asBinanceError, BinanceError, invalidValue, unsupported } from '../errors';
import { Parameters } from '../parameters';
import { acceptRequest, type Work } from '../rest/operation';
import { OPERATIONS } from '../rest/operations';
import { verifySigned } from '../signing';
import type { RecentKeys } from './recent-keys';
import { parseJson, requestIdSchema, type RequestId } from './requests';
import { UserDataMethods } from './user-data-methods';
import type { UserStreams } from './user-streams';

export const API_SOCKET_PATH = '/ws-api/v3';

const METHODS = new Map(OPERATIONS.map((operation) => [operation.socketMethod, operation]));

const LONGEST_METHOD = 100;

type Entries = [name: string, value: string][];

/** How one request is to be answered. */
interface Call {
  id: RequestId;
  tapped?: TappedRequest;
  /** A reply on a socket is held in memory whole, where HTTP streams it. */
  mostCharacters?: number;
}

/** What all sockets of the websocket API share. */
export interface ApiSocketDependencies {
  services: Services;
  hub: SocketHub;
  streams: UserStreams;
  keys: RecentKeys;
}

/**
 * One socket of Binance's websocket API. Its requests take effect in the order sent. An order does not wait for
 * the answer to the one before, so that many share a commit.
 */
export class ApiSocket implements SocketHandler {
  private readonly inFlight = new Set<Promise<void>>();
  private readonly userData: UserDataMethods;

  constructor(
    private readonly socket: WebSocket,
    private readonly address: string,
    private readonly dependencies: ApiSocketDependencies,
  ) {
    this.userData = new UserDataMethods(socket, dependencies.streams);
  }

  async answer(text: string): Promise<void> {
    const json = parseJson(text);
    const call: Call = { id: requestIdSchema.safeParse(json?.id).data ?? null };
    try {
      const { method, params } = readRequest(json);
      // A change that was made must be reported, however long that is.
      if (METHODS.get(method)?.method === 'GET') call.mostCharacters = LIMITS.socketUnsentBytes;
      call.tapped = this.dependencies.hub.tap?.receive({
        path: API_SOCKET_PATH,
        method,
        params,
        characters: text.length,
      });
      await call.tapped?.admit();
      await this.start(await this.accept(method, entriesOf(params)), call);
    } catch (thrown) {
      this.refuse(thrown, call);
    }
  }

  end(): void {
    this.userData.end();
  }

  private async accept(method: string, entries: Entries): Promise<Work> {
    const { services, keys } = this.dependencies;
    const parameters = new Parameters(entries);
    // We count no weights, so there are none to return.
    parameters.flag('returnRateLimits');
    const verify = (): Promise<UsableKey> =>
      verifySigned(
        { apiKey: parameters.required('apiKey'), payload: signedPayload(entries), parameters },
        (apiKey) => keys.find(apiKey, this.address),
      );

    const operation = METHODS.get(method);
    if (operation) {
      // Clients send their key with some public requests too.
      if (!operation.scope) parameters.optional('apiKey');
      return acceptRequest(services, operation, parameters, verify);
    }
    const work = await this.userData.read(method, parameters, verify);
    if (!work) throw unsupported();
    parameters.requireAllRead();
    return work;
  }

  /** Resolves when the next request may be read. */
  private async start(work: Work, call: Call): Promise<void> {
    if (!work.isOneCommand) {
      await Promise.all(this.inFlight);
      return this.carryOut(work, call);
    }
    const running = this.carryOut(work, call).then(() => void this.inFlight.delete(running));
    this.inFlight.add(running);
    if (this.inFlight.size >= LIMITS.socketOrdersInFlight) await this.inFlight.values().next().value;
  }

  private async carryOut(work: Work, call: Call): Promise<void> {
    try {
      const reply = { id: call.id, status: 200, result: await work() };
      const text = work.isOneCommand ? JSON.stringify(reply) : await jsonText(reply, call.mostCharacters);
      if (text === null)
        throw new BinanceError(-1128, 'The reply is too large for a socket. Name symbols, or use REST.');
      this.reply(text, call.tapped?.finish(200));
    } catch (thrown) {
      this.refuse(thrown, call);
    }
  }

  private refuse(thrown: unknown, call: Call): void {
    const { status, body } = asBinanceError(thrown);
    if (status === 500)
      this.dependencies.services.logger.error({ err: thrown }, 'A request on a socket failed');
    this.reply(JSON.stringify({ id: call.id, status, error: body }), call.tapped?.finish(status, body.code));
  }

  private reply(text: string, arrives: boolean = true): void {
    if (arrives) sendBounded(this.socket, text);
    else this.socket.terminate();
  }
}

/** Without a schema, which would take a twentieth of an order's time. Each parameter is checked as it is read. */
function readRequest(json: Record<string, unknown> | null): { method: string; params: object } {
  const [method, params] = [json?.method, json?.params ?? {}];
  const hasMethod = typeof method === 'string' && method.length <= LONGEST_METHOD;
  if (!hasMethod || typeof params !== 'object' || Array.isArray(params)) {
    throw new BinanceError(-1135, 'Invalid JSON Request');
  }
  return { method: method.replace(/^v3\//, ''), params };
}

/** As the same parameters would be spelt over HTTP. */
function entriesOf(params: object): Entries {
  return Object.entries(params).map(([name, value]) => [name, textOf(name, value)]);
}

function textOf(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return JSON.stringify(value);
  throw invalidValue(name);
}

/** On a socket, the signature covers every other parameter, sorted by name. */
function signedPayload(entries: Entries): string {
  return entries
    .filter(([name]) => name !== 'signature')
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}
