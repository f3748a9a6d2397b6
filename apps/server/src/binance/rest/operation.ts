import type { ApiKeyScope } from '@partbook/contracts';
import type { UsableKey } from '../../modules/accounts/api-keys/api-keys';
import type { Services } from '../../modules/services';
import { keyRejected } from '../errors';
import type { Parameters } from '../parameters';

/** The work that a request asks for. It runs only once every parameter has been read and accepted. */
export type Work = (() => unknown) & { isOneCommand?: true };

/** Marks work that hands the writer its command before it first waits. A socket's next such work can follow at once. */
export function oneCommand(work: () => Promise<unknown>): Work {
  return Object.assign(work, { isOneCommand: true as const });
}

interface Place {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under /api/v3, unless it starts with a slash. */
  path: string;
  /** Its name on the websocket API, if it is there too. */
  socketMethod?: string;
}

export interface PublicOperation extends Place {
  scope?: undefined;
  read: (services: Services, parameters: Parameters) => Work;
}

export interface SignedOperation extends Place {
  /** What the key must allow. A key that may trade may also read. */
  scope: ApiKeyScope;
  read: (services: Services, parameters: Parameters, key: UsableKey) => Work;
}

export type Operation = PublicOperation | SignedOperation;

/** Checks a request in the same way, whether it came over HTTP or a socket. `verify` checks its signature. */
export async function acceptRequest(
  services: Services,
  operation: Operation,
  parameters: Parameters,
  verify: () => Promise<UsableKey>,
): Promise<Work> {
  let work: Work;
  if (operation.scope === undefined) {
    work = operation.read(services, parameters);
  } else {
    const key = await verify();
    if (operation.scope === 'TRADE' && key.scope !== 'TRADE') throw keyRejected();
    work = operation.read(services, parameters, key);
  }
  parameters.requireAllRead();
  return work;
}
