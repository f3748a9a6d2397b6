import { launch, type ExchangeOptions, type TestExchange } from './launch';

export { ApiError } from '@partbook/contracts';
export type { Client } from '@partbook/contracts';
export type { TestMember } from './controls';
export type { FeedClient } from './feed-client';
export type { ExchangeOptions, TestExchange };

/** Starts a private sandbox in this process, on a free port and a temporary directory. */
export async function startExchange(options: ExchangeOptions = {}): Promise<TestExchange> {
  return (await launch(options)).exchange;
}
