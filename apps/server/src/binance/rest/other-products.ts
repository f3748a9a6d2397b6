import type { Parameters } from '../parameters';
import type { Operation } from './operation';

/** It says nothing about the caller, so the signature that some clients add needs no check. */
function emptyList(path: string, reply: () => object): Operation {
  function read(_services: unknown, parameters: Parameters): () => object {
    for (const name of ['timestamp', 'recvWindow', 'signature']) parameters.optional(name);
    return reply;
  }
  return { method: 'GET', path, read };
}

function noMarkets(): object {
  return { timezone: 'UTC', serverTime: Date.now(), rateLimits: [], exchangeFilters: [], symbols: [] };
}

/** Clients list Binance's other products as they start, and stop if they cannot. We have none of them. */
export const otherProductOperations: Operation[] = [
  emptyList('/sapi/v1/margin/allPairs', () => []),
  emptyList('/sapi/v1/margin/isolated/allPairs', () => []),
  emptyList('/sapi/v1/equity/market/exchangeInfo', noMarkets),
  emptyList('/fapi/v1/exchangeInfo', noMarkets),
  emptyList('/dapi/v1/exchangeInfo', noMarkets),
];
