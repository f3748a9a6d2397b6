import { Redis } from 'ioredis';
import type { Logger } from './logger';
import { NotReachable } from './wait-for-service';

const RECONNECT_MS = 200;

/** The connections that a process shares with its peers. Redis holds nothing that cannot be lost. */
export interface SharedRedis {
  /** Starts every key and channel, so that two exchanges on one Redis never meet. */
  prefix: string;
  /** Fails at once while Redis is away, and never sends a command twice. */
  client: Redis;
  /** A connection of its own that waits for Redis to return, for listening and for blocking reads. */
  openBlockingConnection: () => Redis;
  close: () => Promise<void>;
}

export async function openRedis(url: string, prefix: string, logger: Logger): Promise<SharedRedis> {
  const connections: Redis[] = [];
  const retryStrategy = (): number => RECONNECT_MS;
  const client = new Redis(url, {
    retryStrategy,
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: 2000,
  });
  const close = async (): Promise<void> => {
    for (const connection of [client, ...connections]) connection.disconnect();
  };

  let lastError: Error | undefined;
  let isUp = false;
  client.on('error', (error) => {
    if (isUp) logger.warn({ reason: error.message }, 'Redis cannot be reached');
    lastError = error;
    isUp = false;
  });
  client.on('ready', () => {
    isUp = true;
  });
  try {
    await client.connect();
  } catch {
    await close();
    throw new NotReachable(`Cannot reach the Redis in REDIS_URL: ${lastError?.message ?? 'no answer'}`);
  }

  function openBlockingConnection(): Redis {
    // The client above reports an outage for all of them.
    const connection = new Redis(url, { retryStrategy, maxRetriesPerRequest: null }).on('error', () => {});
    connections.push(connection);
    return connection;
  }
  return { prefix, client, openBlockingConnection, close };
}
