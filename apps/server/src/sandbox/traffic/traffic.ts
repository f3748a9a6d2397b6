import { sandboxFaultEndpoints, sandboxRequestEndpoints } from '@partbook/contracts';
import type { FastifyInstance } from 'fastify';
import type { Feed } from '../../feed/feed';
import type { SocketRequest, TappedRequest } from '../../feed/socket-tap';
import { AppError } from '../../platform/app-error';
import { mapStreamed } from '../../platform/http/large-replies';
import { implement, type Route } from '../../platform/http/routes';
import { LOGGED_BODY_BYTES, presentArrival, ReceivedRequests } from './received-requests';
import { RequestFaults } from './request-faults';
import { StreamFaults } from './stream-faults';
import { watchHttp } from './watch-http';

const WAITING_FAULTS = 100;

/** Lets people see what their program sent, and test what it does when requests and streams go wrong. */
export function controlTraffic(server: FastifyInstance, { sockets, slicer }: Feed): Route[] {
  const log = new ReceivedRequests();
  const requestFaults = new RequestFaults();
  const streamFaults = new StreamFaults(slicer);

  watchHttp(server, log, requestFaults);
  sockets.tap = {
    receive: (request) => tapRequest(request, log, requestFaults),
    passEvent: (socket, stream, send) => streamFaults.pass(socket, stream, send),
  };
  server.addHook('preClose', async () => {
    requestFaults.close();
    await streamFaults.clear();
  });

  const faultRoutes = implement(sandboxFaultEndpoints, {
    sandboxFault(fault) {
      if (requestFaults.waiting.length + streamFaults.count >= WAITING_FAULTS) {
        throw new AppError('OUT_OF_LIMITS', {
          message: { key: 'tooMany', values: { limit: WAITING_FAULTS } },
        });
      }
      if (fault.kind === 'STALL_STREAM') streamFaults.stall(fault);
      else if (fault.kind === 'SKIP_STREAM') streamFaults.skip(fault);
      else requestFaults.waiting.push(fault);
      return null;
    },
    async sandboxClearFaults() {
      requestFaults.waiting.length = 0;
      await streamFaults.clear();
      return null;
    },
    sandboxDropSockets: () => ({ dropped: sockets.dropAll() }),
  });
  const logRoutes = implement(sandboxRequestEndpoints, {
    sandboxRequests: (filter) => mapStreamed(log.find(filter), presentArrival),
    sandboxClearRequests() {
      log.clear();
      return null;
    },
  });
  return [...faultRoutes, ...logRoutes];
}

function tapRequest(
  { path, method, params, characters }: SocketRequest,
  log: ReceivedRequests,
  faults: RequestFaults,
): TappedRequest {
  const arrival = log.add('WS', `${path}/${method}`, characters <= LOGGED_BODY_BYTES ? params : undefined);
  const isSigned = (): boolean => typeof params === 'object' && params !== null && 'signature' in params;
  return {
    admit() {
      const fault = faults.take(arrival.url, isSigned);
      arrival.fault = fault?.kind ?? null;
      return fault && faults.apply(fault);
    },
    finish(status, errorCode) {
      arrival.status = status;
      arrival.error = errorCode ?? null;
      return arrival.fault !== 'LOSE_REPLY';
    },
  };
}
