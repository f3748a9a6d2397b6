import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { SetupError } from '../platform/app-error';
import type { Config } from '../platform/config';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Long enough for requests in hand to be answered, short enough that a stalled client cannot hold up a stop. */
const CLOSE_GRACE_MS = 5000;
const IDLE_SWEEP_MS = 20;

/** Starts listening, and returns the address to open in a browser. */
export async function listen(server: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    if (!(error instanceof Error) || !('syscall' in error)) throw error;
    throw new SetupError(
      `Cannot listen on ${host}:${port} (${error.message}). Choose another --port or --host.`,
    );
  }
  const address = server.server.address() as AddressInfo;
  const reachable = EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${address.port}`;
}

export async function close(server: FastifyInstance): Promise<void> {
  // A kept-alive connection that was busy when closing began would otherwise stay open.
  const sweep = setInterval(() => server.server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.server.closeAllConnections(), CLOSE_GRACE_MS);
  try {
    await server.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
